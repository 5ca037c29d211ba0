package font

import (
	"strings"
	"unicode"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
)

// Align says where a line lies in a block of text that is wider than it.
type Align uint8

// The alignments. Each is the share of the spare room, in halves, that goes on the left.
const (
	Left Align = iota
	Center
	Right
)

// A Style says how to lay text out. Its lengths are in points.
type Style struct {
	Size    float32 // of an em
	Width   float32 // at which lines wrap; 0 for never
	LineGap float32 // extra room between lines
	Align   Align
}

// A Letter is a visible character and its place: X from the left of the block
// of text, and Y from the top of the block down to the top of its line.
type Letter struct {
	Rune rune
	X, Y float32
}

// A Layout is a block of text with every letter in its place.
type Layout struct {
	Letters []Letter
	// Size is as wide as the style's Width or, with none, the longest line.
	Size geom.Size

	lines []line
}

type line struct {
	end   int // in Letters
	width float32
}

// Set lays out text, using again the memory of the text before.
func (l *Layout) Set(f Font, text string, style Style) {
	l.Letters, l.lines = l.Letters[:0], l.lines[:0]
	l.Size = geom.Sz(style.Width, 0)
	if text == "" {
		return
	}
	for paragraph := range strings.SplitSeq(text, "\n") {
		for rest := l.addLine(f, paragraph, style); rest != ""; {
			rest = l.addLine(f, rest, style)
		}
	}
	l.align(f.lineHeight()*style.Size, style)
}

// addLine lays out as much of text as fits on one line, and returns the rest.
func (l *Layout) addLine(f Font, text string, style Style) (rest string) {
	var (
		first    = len(l.Letters)
		fits     = line{end: first} // up to the last visible letter
		wrapped  line               // up to the last place where the line may break
		previous rune
		x        float32
	)
	for i, r := range text {
		if fits.end > first && mayBreak(previous, r) {
			wrapped, rest = fits, text[i:]
		}
		if isBlank(r) {
			x += blankWidth(f, r) * style.Size
			previous = r
			continue
		}
		if previous != 0 && !isBlank(previous) {
			x += f.kern(previous, r) * style.Size
		}
		advance := f.advance(r) * style.Size
		// The margin lets text fit a Width that was measured from the same text.
		if style.Width > 0 && x+advance > style.Width*1.00001 && advance > 0 && x > 0 {
			if rest == "" {
				wrapped, rest = fits, text[i:] // one word fills the line, so it is cut
			}
			l.Letters, l.lines = l.Letters[:wrapped.end], append(l.lines, wrapped)
			return rest
		}
		l.Letters = append(l.Letters, Letter{Rune: r, X: x})
		x += advance
		fits, previous = line{len(l.Letters), x}, r
	}
	if style.Width == 0 {
		fits.width = x // spaces at the end count, so that labels can be set side by side
	}
	l.lines = append(l.lines, fits)
	return ""
}

func (l *Layout) align(lineHeight float32, style Style) {
	if style.Width == 0 {
		for _, line := range l.lines {
			l.Size.W = max(l.Size.W, line.width)
		}
	}
	first := 0
	for n, line := range l.lines {
		shift, top := (l.Size.W-line.width)*float32(style.Align)/2, float32(n)*(lineHeight+style.LineGap)
		for i := first; i < line.end; i++ {
			l.Letters[i].X += shift
			l.Letters[i].Y = top
		}
		first, l.Size.H = line.end, max(l.Size.H, top+lineHeight)
	}
}

const (
	noBreakSpace     = '\u00a0'
	zeroWidthSpace   = '\u200b'
	ideographicSpace = '\u3000'
)

// isBlank reports whether r has no glyph: a space, or a code such as '\r' or a byte order mark.
func isBlank(r rune) bool {
	return r <= ' ' || r >= 0x7f && (unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector))
}

func blankWidth(f Font, r rune) float32 {
	switch {
	case r == '\t':
		return 4 * f.advance(' ')
	case r == ideographicSpace:
		return 1
	case unicode.Is(unicode.Zs, r):
		return f.advance(' ')
	}
	return 0
}

// Punctuation stays beside the character that it belongs to.
const (
	neverFirst = ",.!?:;%)]}，。、！？：；％）］｝〉》」』】〕’”…—～·・ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
	neverLast  = "([{$（［｛〈《「『【〔‘“￥"
)

// mayBreak reports whether a line may end between two characters. Chinese and
// Japanese have no spaces, and break between almost any two.
func mayBreak(before, after rune) bool {
	switch {
	case isBlank(after) || before == noBreakSpace:
		return false
	case unicode.IsSpace(before) || before == zeroWidthSpace:
		return true
	case isIdeographic(before) || isIdeographic(after):
		return !strings.ContainsRune(neverLast, before) && !strings.ContainsRune(neverFirst, after)
	}
	return before == '-' && unicode.IsLetter(after)
}

func isIdeographic(r rune) bool {
	// Kana and punctuation lie in the first range, and full-width forms in the second.
	return r >= 0x2e80 && (r <= 0x30ff || 0xff00 <= r && r <= 0xffef || unicode.Is(unicode.Han, r))
}
