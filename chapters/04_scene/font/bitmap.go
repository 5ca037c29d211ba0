package font

import (
	"fmt"
	"image"
	"unicode/utf8"
)

// A Bitmap is a font of ready-made pictures, read from a BMFont file.
// It is its own [Atlas].
type Bitmap struct {
	// Pages names the font's images, relative to the folder of its file.
	Pages []string

	name          string
	size, spacing int // the pixels in an em, and from one line to the next
	chars         map[rune]bitmapChar
	pairs         map[pair]int
}

type bitmapChar struct {
	Glyph
	advance int
	line    int // in the file, for errors
}

// Size returns the pixels in an em.
func (f *Bitmap) Size() float32 { return float32(f.size) }

// Glyph implements [Atlas].
func (f *Bitmap) Glyph(r rune, x, y float32) Glyph {
	g := f.char(r).Glyph
	g.At = g.At.Add(image.Pt(round(x), round(y)))
	return g
}

// char finds r or else a sign that it is missing, so that no letter vanishes unnoticed.
func (f *Bitmap) char(r rune) bitmapChar {
	if c, ok := f.chars[r]; ok {
		return c
	}
	if r != ' ' {
		// BMFont gives its own such sign the id -1.
		for _, sign := range [...]rune{-1, utf8.RuneError, '?'} {
			if c, ok := f.chars[sign]; ok {
				return c
			}
		}
	}
	return bitmapChar{advance: f.size / 3}
}

func (f *Bitmap) advance(r rune) float32 { return float32(f.char(r).advance) / f.Size() }
func (f *Bitmap) lineHeight() float32    { return float32(f.spacing) / f.Size() }

func (f *Bitmap) kern(left, right rune) float32 {
	return float32(f.pairs[pairOf(left, right)]) / f.Size()
}

// Fit checks that every glyph lies inside its page, given the pages' sizes.
func (f *Bitmap) Fit(sizes []image.Point) error {
	c, found := f.first(func(c bitmapChar) bool { return !c.Rect.In(image.Rectangle{Max: sizes[c.Page]}) })
	if found {
		return fmt.Errorf("%s: line %d: the glyph covers %v, but %s is only %dx%d: export the files together",
			f.name, c.line, c.Rect, f.Pages[c.Page], sizes[c.Page].X, sizes[c.Page].Y)
	}
	return nil
}

// first returns the earliest character in the file that is wrong.
func (f *Bitmap) first(wrong func(bitmapChar) bool) (first bitmapChar, found bool) {
	for _, c := range f.chars {
		if wrong(c) && (!found || c.line < first.line) {
			first, found = c, true
		}
	}
	return first, found
}
