package soft

import "github.com/glassloop/glassloop/render"

// isUpright reports whether q is a rectangle of one colour, with its sides and
// its texture's along the axes. Its first and last corners then say it all.
func isUpright(q *render.Quad) bool {
	first, beside, below, last := &q[0], &q[1], &q[2], &q[3]
	if beside.Y != first.Y {
		beside, below = below, beside
	}
	return beside.X == last.X && beside.U == last.U && beside.Y == first.Y && beside.V == first.V &&
		below.X == first.X && below.U == first.U && below.Y == last.Y && below.V == last.V &&
		first.Color == beside.Color && first.Color == below.Color && first.Color == last.Color
}

// upright paints the rectangle between two opposite corners.
//
// Linear filtering mixes across and then down. Here every row mixes across in
// the same way, so the taps are found once. And the next row of pixels mostly
// needs a row of texels that this one has mixed already, so the last two are kept.
func (p *painter) upright(a, b corner) {
	left, right, u := cover(a.x, b.x, a.u, b.u, p.clip.Min.X, p.clip.Max.X)
	top, bottom, v := cover(a.y, b.y, a.v, b.v, p.clip.Min.Y, p.clip.Max.Y)
	if left == right || top == bottom {
		return
	}
	width, tint := right-left, pixelOf(a.color).widen()
	columns := p.columns[:width]
	for i := range columns {
		columns[i] = p.source.tap(u.next(), p.source.size.X)
	}

	upper, lower := texelRow{-1, p.upper[:width]}, texelRow{-1, p.lower[:width]}
	for y := top; y < bottom; y++ {
		down := p.source.tap(v.next(), p.source.size.Y)
		if down.first == lower.y || down.second == upper.y && down.weight != 0 {
			upper, lower = lower, upper
		}
		upper.load(p.source, down.first, columns, tint)
		span := upper.colors
		if down.weight != 0 {
			lower.load(p.source, down.second, columns, tint)
			span = p.span[:width]
			mixSpans(span, upper.colors, lower.colors, down.weight)
		}
		blendSpan(p.blend, p.target.row(y)[left:], span)
	}
}

// cover works along one axis, on which texels ta to tb are stretched between
// edges a and b. It returns the pixels from lo to hi that are covered, and where
// in the texture their centres fall.
func cover(a, b, ta, tb float64, lo, hi int) (from, to int, texels ramp) {
	if a == b || !finite(b-a) {
		return 0, 0, ramp{}
	}
	if a > b {
		a, b, ta, tb = b, a, tb, ta
	}
	from, to = firstPixel(a, lo, hi), firstPixel(b, lo, hi)
	step := (tb - ta) / (b - a)
	return from, to, ramp{toFixed(ta + (float64(from)+0.5-a)*step), toFixed(step)}
}

// A texelRow is row y of a texture, stretched to the rectangle's width and tinted.
type texelRow struct {
	y      int
	colors []wide
}

// load makes r hold row y, unless it already does.
func (r *texelRow) load(source *texture, y int, columns []tap, tint wide) {
	if r.y == y {
		return
	}
	r.y = y
	texels, colors := source.row(y), r.colors[:len(columns)]
	for i, column := range columns {
		colors[i] = column.read(texels)
	}
	tintSpan(colors, tint)
}

func mixSpans(span, upper, lower []wide, weight wide) {
	upper, lower = upper[:len(span)], lower[:len(span)]
	for i := range span {
		span[i] = upper[i].mix(lower[i], weight)
	}
}
