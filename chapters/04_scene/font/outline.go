package font

import (
	"cmp"
	"fmt"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// maxPairs bounds the memory of kerning. Chinese text has millions of possible pairs.
const maxPairs = 1 << 14

// An Outline is a font of curves, which can be painted at any size.
// A character that it lacks shows as its sign for that, usually a box, or else as "?".
type Outline struct {
	file            *sfnt.Font
	buffer          sfnt.Buffer
	missing         sfnt.GlyphIndex // stands for a character that the font lacks
	ascent, spacing float32         // from the top of a line to its baseline, and to the next line

	// Looking in the file is slow, and labels ask the same things every frame.
	chars map[rune]outlineChar
	pairs map[pair]float32
}

type outlineChar struct {
	index   sfnt.GlyphIndex
	advance float32
}

// Default returns the built-in font, Go Regular. It covers Latin, Greek and
// Cyrillic, and has no kerning.
func Default() *Outline {
	f, err := ParseOutline("Go Regular", goregular.TTF, 0)
	if err != nil {
		panic(err)
	}
	return f
}

// ParseOutline reads a .ttf, .otf or .ttc file. A .ttc holds
// several fonts, and index chooses one, from 0. Errors start with name.
func ParseOutline(name string, data []byte, index int) (*Outline, error) {
	f := &Outline{chars: map[rune]outlineChar{}, pairs: map[pair]float32{}}
	err := guard(func() error {
		font, err := extract(data, index)
		if err != nil {
			return err
		}
		if f.file, err = sfnt.Parse(font); err != nil {
			return err
		}
		if sign, _ := f.file.LoadGlyph(&f.buffer, 0, f.units(), nil); len(sign) == 0 {
			f.missing, _ = f.file.GlyphIndex(&f.buffer, '?')
		}
		m, err := f.file.Metrics(&f.buffer, f.units(), xfont.HintingNone)
		// The room between lines is shared above and below, so that one line is centred in its box.
		f.ascent, f.spacing = f.ems(m.Height+m.Ascent-m.Descent)/2, f.ems(m.Height)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%s: cannot read it as a .ttf, .otf or .ttc font: %w", name, err)
	}
	return f, nil
}

// guard turns a panic into an error. A font file is a web of offsets, which
// extract and package sfnt follow on trust. One bad glyph should not end a game.
func guard(read func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	return read()
}

// units is the size at which sfnt returns the file's own numbers, unrounded.
func (f *Outline) units() fixed.Int26_6 { return fixed.Int26_6(f.file.UnitsPerEm()) }

func (f *Outline) ems(x fixed.Int26_6) float32 { return float32(x) / float32(f.units()) }

func (f *Outline) char(r rune) outlineChar {
	c, ok := f.chars[r]
	if !ok {
		// A character that cannot be read counts as missing.
		_ = guard(func() (err error) {
			c.index, _ = f.file.GlyphIndex(&f.buffer, r)
			c.index = cmp.Or(c.index, f.missing)
			advance, err := f.file.GlyphAdvance(&f.buffer, c.index, f.units(), xfont.HintingNone)
			c.advance = f.ems(advance)
			return err
		})
		f.chars[r] = c
	}
	return c
}

func (f *Outline) advance(r rune) float32 { return f.char(r).advance }
func (f *Outline) lineHeight() float32    { return f.spacing }

func (f *Outline) kern(left, right rune) float32 {
	key := pairOf(left, right)
	amount, ok := f.pairs[key]
	if !ok {
		// A pair that the font does not list is an error, and has no kerning.
		_ = guard(func() error {
			k, err := f.file.Kern(&f.buffer, f.char(left).index, f.char(right).index, f.units(), xfont.HintingNone)
			amount = f.ems(k)
			return err
		})
		if len(f.pairs) == maxPairs {
			clear(f.pairs)
		}
		f.pairs[key] = amount
	}
	return amount
}
