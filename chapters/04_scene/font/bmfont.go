package font

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/glassloop/glassloop/internal/input"
)

// Limits, far above any real font.
const (
	maxBytes  = 32 << 20
	maxPages  = 256
	maxPixels = 1 << 16
)

// ParseBitmap reads a BMFont file in the text format. Errors start with name.
func ParseBitmap(name string, data []byte) (*Bitmap, error) {
	f := &Bitmap{name: name, chars: map[rune]bitmapChar{}, pairs: map[pair]int{}}
	if err := f.read(data); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return f, nil
}

func (f *Bitmap) read(data []byte) error {
	if len(data) > maxBytes {
		return fmt.Errorf("the file is larger than the limit of %d MB", maxBytes>>20)
	}
	text, err := io.ReadAll(input.Text(bytes.NewReader(data)))
	if err != nil {
		return err
	}
	var r record
	for line := range strings.Lines(lineEnds.Replace(string(text))) {
		r.line++
		r.split(line)
		if f.add(&r); r.err != nil {
			return fmt.Errorf("line %d: %w", r.line, r.err)
		}
	}
	return f.finish()
}

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	tags     = []string{"info", "common", "page", "chars", "char", "kernings", "kerning"}
)

func (f *Bitmap) add(r *record) {
	switch tag := strings.ToLower(r.tag); {
	case tag == "info":
		// A minus sign only records how the tool measured the size.
		size := r.optional("size", -maxPixels, maxPixels)
		f.size = max(size, -size)
	case tag == "common":
		f.spacing = r.number("lineHeight", 1, maxPixels)
		if r.optional("packed", 0, 1) == 1 {
			r.fail(errors.New("glyphs are packed into colour channels: export the font with that turned off"))
		}
	case tag == "page":
		id := r.number("id", 0, maxPages-1)
		f.Pages = append(f.Pages, make([]string, max(0, id+1-len(f.Pages)))...)
		f.Pages[id] = strings.ReplaceAll(r.text("file"), `\`, "/")
	case tag == "char":
		c := bitmapChar{line: r.line}
		id := r.character("id")
		c.Rect.Min = r.point("x", "y", 0)
		c.Rect.Max = c.Rect.Min.Add(r.point("width", "height", 0))
		c.At = r.point("xoffset", "yoffset", -maxPixels)
		c.advance = r.number("xadvance", -maxPixels, maxPixels)
		c.Page = r.optional("page", 0, maxPages-1)
		f.chars[id] = c
	case tag == "kerning":
		f.pairs[pairOf(r.character("first"), r.character("second"))] = r.number("amount", -maxPixels, maxPixels)
	case tag == "" || tag[0] == '#' || slices.Contains(tags, tag):
		// "chars" and "kernings" only give counts, which real tools get wrong.
	case f.spacing == 0 && (strings.HasPrefix(tag, "bmf") || tag[0] == '<' || tag[0] == '{'):
		r.fail(errors.New("this is not BMFont's text format: export the font as text, not as binary, XML or JSON"))
	default:
		r.fail(fmt.Errorf("a line cannot start with %.20q%s", r.tag, input.Suggest(tag[:min(len(tag), 20)], tags)))
	}
}

func (f *Bitmap) finish() error {
	f.size = cmp.Or(f.size, f.spacing)
	switch {
	case f.spacing == 0:
		return errors.New(`it has no "common" line, so it is not a BMFont file`)
	case len(f.chars) == 0:
		return errors.New(`it has no "char" lines`)
	}
	if id := slices.Index(f.Pages, ""); id >= 0 {
		return fmt.Errorf(`no "page" line names the image of page %d`, id)
	}
	if c, found := f.first(func(c bitmapChar) bool { return c.Page >= len(f.Pages) }); found {
		return fmt.Errorf(`line %d: the glyph is on page %d, but no "page" line has that id`, c.line, c.Page)
	}
	return nil
}

// A record is one line, such as `page id=0 file="a.png"`. It remembers the
// first error, so that add reads as a list of keys.
type record struct {
	line   int
	tag    string
	fields []field
	err    error
}

type field struct{ key, value string }

func (r *record) split(line string) {
	r.fields = r.fields[:0]
	r.tag, line = word(strings.TrimSpace(line))
	for {
		before, after, found := strings.Cut(line, "=")
		if !found {
			return
		}
		// The key is the last word: the others are strays, as in `padding=1, 1, 1, 1`.
		key := strings.TrimSpace(before)
		key = key[strings.LastIndexAny(key, " \t")+1:]
		var value string
		after = strings.TrimLeftFunc(after, unicode.IsSpace)
		if quoted, ok := strings.CutPrefix(after, `"`); ok {
			value, line, _ = strings.Cut(quoted, `"`)
		} else if value, line = word(after); strings.Contains(value, "=") {
			value, line = "", after // that was the next field: this one is empty
		}
		r.fields = append(r.fields, field{key, strings.TrimSpace(value)})
	}
}

// word cuts s at its first space or, in case that is far off, just after an equals sign.
func word(s string) (first, rest string) {
	for i, c := range s {
		if unicode.IsSpace(c) {
			return s[:i], s[i:]
		} else if c == '=' {
			return s[:i+1], s[i+1:]
		}
	}
	return s, ""
}

func (r *record) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *record) find(key string) string {
	for _, f := range r.fields {
		if strings.EqualFold(f.key, key) {
			return f.value
		}
	}
	return ""
}

func (r *record) text(key string) string {
	value := r.find(key)
	if value == "" {
		r.fail(fmt.Errorf("%q has no %s", r.tag, key))
	}
	return value
}

func (r *record) number(key string, least, most int) int {
	text := r.text(key)
	// Some tools write fractions of a pixel.
	x, err := strconv.ParseFloat(text, 32)
	if err == nil && float64(least) <= x && x <= float64(most) {
		return round(float32(x))
	}
	r.fail(fmt.Errorf("%s is %.20q, but should be a number from %d to %d", key, text, least, most))
	return 0
}

func (r *record) optional(key string, least, most int) int {
	if r.find(key) == "" {
		return 0
	}
	return r.number(key, least, most)
}

func (r *record) character(key string) rune { return rune(r.number(key, -1, unicode.MaxRune)) }

func (r *record) point(x, y string, least int) image.Point {
	return image.Pt(r.number(x, least, maxPixels), r.number(y, least, maxPixels))
}
