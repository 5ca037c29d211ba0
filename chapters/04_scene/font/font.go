// Package font turns text into rectangles to draw.
//
// A graphics device knows nothing of letters. To show text, the engine keeps
// the picture of each letter, its glyph, in a large image called a page, and
// draws one small rectangle of that page for each letter. That is two jobs.
//
// A [Layout] decides where the letters go: it breaks lines, aligns them, and
// kerns, which is to tuck pairs such as "AV" closer together. It works in
// points and needs only a font's measurements, so text wraps at the same words
// on every screen.
//
// An [Atlas] finds each letter's glyph. A bitmap font (a BMFont .fnt file) comes
// with its pages ready made, at one size. An outline font (.ttf, .otf or .ttc)
// holds curves, so its atlas starts empty and paints each glyph when it is
// first needed, at exactly the size in pixels that the screen will show.
//
// Text runs from left to right, one glyph to a character, which suits Latin,
// Greek, Cyrillic, Chinese, Japanese and Korean. Scripts whose letters join or
// reorder, such as Arabic and Devanagari, are not shaped.
//
// This package touches no device. A game uses it through scene's Label.
package font

import "image"

// A Font is a *Bitmap or an *Outline. Only one goroutine may use it at a time.
type Font interface {
	// These are in ems: fractions of the font's size.
	advance(r rune) float32
	kern(left, right rune) float32
	lineHeight() float32
}

// A pair is two neighbouring characters, as one number, which a map finds fastest.
type pair uint64

func pairOf(left, right rune) pair { return pair(uint32(left))<<32 | pair(uint32(right)) }

// An Atlas holds a font's glyphs at one size: a *Bitmap or a *Painter.
type Atlas interface {
	// Size returns the pixels in an em.
	Size() float32
	// Glyph returns r's glyph, for a letter at (x, y) in the atlas's own
	// pixels, where y is the top of its line and grows downwards.
	Glyph(r rune, x, y float32) Glyph
}

// A Glyph says which pixels of which page show a letter, and where they go.
type Glyph struct {
	Page int
	Rect image.Rectangle // in the page; empty if there is nothing to see
	At   image.Point     // where Rect's top left corner belongs
}
