package soft

import (
	"image"
	"math"

	"github.com/glassloop/glassloop/render"
)

// A painter turns quads into pixels.
type painter struct {
	// Chosen by Begin.
	pass   render.Pass
	target *bitmap

	// Chosen by Draw.
	source *texture
	blend  render.Blend
	clip   image.Rectangle

	// Room to work in, as wide as the widest target so far. Keeping it is why
	// a frame allocates nothing.
	span, upper, lower []pixel
	columns            []tap
}

// A corner is a vertex in place: x and y count pixels, and u and v texels.
type corner struct {
	x, y, u, v float64
	color      pixel
}

func (p *painter) paint(source *texture, blend render.Blend, quads []render.Quad) {
	p.source, p.blend = source, blend
	p.clip = p.pass.Clip.Intersect(p.target.bounds())
	if p.clip.Empty() {
		return
	}
	if width := p.clip.Dx(); width > len(p.span) {
		p.span, p.upper, p.lower = make([]pixel, width), make([]pixel, width), make([]pixel, width)
		p.columns = make([]tap, width)
	}
	for i := range quads {
		q := &quads[i]
		if isUpright(q) {
			p.upright(p.place(&q[0]), p.place(&q[3]))
			continue
		}
		b, c := p.place(&q[1]), p.place(&q[2])
		p.triangle(p.place(&q[0]), b, c)
		p.triangle(c, b, p.place(&q[3]))
	}
}

// place does a vertex shader's job.
func (p *painter) place(v *render.Vertex) corner {
	return corner{
		x:     snap(float64(v.X)*float64(p.pass.ScaleX) + float64(p.pass.OffsetX)),
		y:     snap(float64(v.Y)*float64(p.pass.ScaleY) + float64(p.pass.OffsetY)),
		u:     float64(v.U) * float64(p.source.size.X),
		v:     float64(v.V) * float64(p.source.size.Y),
		color: pixelOf(v.Color),
	}
}

// snap rounds to 1/256 of a pixel, as graphics cards do. An edge that was meant
// to run through pixel centres then does, whatever rounding it met on the way.
func snap(x float64) float64 { return math.RoundToEven(x*256) / 256 }

// firstPixel returns the first pixel whose centre is at or past edge, held
// between lo and hi. A shape covers from firstPixel of one edge up to, but not
// including, firstPixel of the other. So a centre that lies exactly on an edge
// belongs to the shape on its right, or below: the "top-left rule", by which
// two shapes that share an edge paint each pixel once.
func firstPixel(edge float64, lo, hi int) int {
	switch {
	case edge >= float64(hi):
		return hi
	case edge > float64(lo):
		return int(math.Ceil(edge - 0.5))
	}
	return lo
}

// finite reports whether x is neither NaN nor infinite. Either spreads through
// any sum or product, so one test of a shape's area vouches for all its corners.
func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
