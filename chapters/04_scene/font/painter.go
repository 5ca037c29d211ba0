package font

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

const (
	// MaxPaintedSize is the most pixels in a painted em. Larger text is stretched.
	MaxPaintedSize = 512
	maxPageSide    = 2048
	// A clear border keeps a glyph's neighbours out of it when it is turned or stretched.
	border = 1
)

// A Painter is the atlas of an outline font. It paints each glyph the first
// time that it is asked for it, and adds pages as they fill.
type Painter struct {
	// Pages only grows. The newest is filled in rows, from the top left.
	Pages []*Page

	font      *Outline
	size      float32
	glyphs    map[glyphKey]Glyph
	next      image.Point // where the next glyph goes
	rowHeight int
	raster    vector.Rasterizer
}

// A Page is an image of painted glyphs.
type Page struct {
	Pixels *image.Alpha
	// Dirty surrounds what is new. Whoever copies that to a device empties it.
	Dirty image.Rectangle
}

type glyphKey struct {
	index sfnt.GlyphIndex
	shift uint16 // the 64ths of a pixel by which it is moved to the right
}

// NewPainter returns an empty atlas of f, with the given pixels in an em.
func NewPainter(f *Outline, size float32) *Painter {
	return &Painter{font: f, size: min(size, MaxPaintedSize), glyphs: map[glyphKey]Glyph{}}
}

// Size returns the pixels in an em.
func (p *Painter) Size() float32 { return p.size }

// Glyph implements [Atlas].
func (p *Painter) Glyph(r rune, x, y float32) Glyph {
	// A glyph is sharp only if it is drawn on whole pixels, but rounding x spaces
	// small letters unevenly. So they are painted up to four times, a quarter
	// of a pixel apart.
	left := fixed.I(round(x))
	if p.size < 32 && !isIdeographic(r) {
		left = fixed.Int26_6(round(4*x) * 16)
	}
	key := glyphKey{p.font.char(r).index, uint16(left & 63)}
	g, ok := p.glyphs[key]
	if !ok {
		g = p.paint(key)
		p.glyphs[key] = g
	}
	g.At = g.At.Add(image.Pt(left.Floor(), round(y+p.font.ascent*p.size)))
	return g
}

func round(x float32) int { return int(math.Floor(float64(x) + 0.5)) }

// paint adds a glyph to the newest page. Its At is measured from the baseline.
func (p *Painter) paint(key glyphKey) Glyph {
	var curves sfnt.Segments
	err := guard(func() (err error) {
		curves, err = p.font.file.LoadGlyph(&p.font.buffer, key.index, fixed.Int26_6(round(p.size*64)), nil)
		return err
	})
	if err != nil && key.index != p.font.missing {
		return p.paint(glyphKey{p.font.missing, key.shift}) // a colour emoji, say: show it as missing
	}
	shift := fixed.Point26_6{X: fixed.Int26_6(key.shift)}
	b := curves.Bounds().Add(shift)
	box := image.Rect(b.Min.X.Floor(), b.Min.Y.Floor(), b.Max.X.Ceil(), b.Max.Y.Ceil()).Inset(-border)
	if len(curves) == 0 || box.Dx() > maxPageSide || box.Dy() > maxPageSide {
		return Glyph{}
	}

	p.trace(curves, fixed.P(box.Min.X, box.Min.Y).Sub(shift), box.Size())
	rect := p.reserve(box.Size())
	page := p.Pages[len(p.Pages)-1]
	// The rasteriser's quick path fills only an image that is all its own.
	mask := image.NewAlpha(p.raster.Bounds())
	p.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	draw.Draw(page.Pixels, rect, mask, image.Point{}, draw.Src)
	page.Dirty = page.Dirty.Union(rect)
	return Glyph{Page: len(p.Pages) - 1, Rect: rect, At: box.Min}
}

// trace hands curves to the rasteriser, with origin as its top left corner.
func (p *Painter) trace(curves sfnt.Segments, origin fixed.Point26_6, size image.Point) {
	p.raster.Reset(size.X, size.Y)
	for _, curve := range curves {
		var x, y [3]float32
		for i, point := range curve.Args {
			x[i], y[i] = float32(point.X-origin.X)/64, float32(point.Y-origin.Y)/64
		}
		switch curve.Op {
		case sfnt.SegmentOpMoveTo:
			p.raster.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			p.raster.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			p.raster.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			p.raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
}

// reserve finds room in the newest page, starting a row or a page if it must.
func (p *Painter) reserve(size image.Point) image.Rectangle {
	side := 0
	if len(p.Pages) > 0 {
		side = p.Pages[len(p.Pages)-1].Pixels.Rect.Dx()
	}
	if p.next.X+size.X > side {
		p.next, p.rowHeight = image.Pt(0, p.next.Y+p.rowHeight), 0
	}
	if size.X > side || p.next.Y+size.Y > side {
		// The first page holds about an alphabet. Each is twice as wide as the
		// last, so that a long Chinese text still needs few.
		want := max(2*side, min(int(8*p.size), 1024), size.X, size.Y)
		for side = 128; side < min(want, maxPageSide); {
			side *= 2
		}
		p.Pages = append(p.Pages, &Page{Pixels: image.NewAlpha(image.Rect(0, 0, side, side))})
		p.next, p.rowHeight = image.Point{}, 0
	}
	rect := image.Rectangle{p.next, p.next.Add(size)}
	p.next.X, p.rowHeight = rect.Max.X, max(p.rowHeight, size.Y)
	return rect
}
