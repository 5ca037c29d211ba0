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
	width, tint := right-left, a.color
	columns := p.columns[:width]
	for i := range columns {
		columns[i] = p.source.tap(u.after(i), p.source.size.X)
	}

	upper, lower := texelRow{-1, p.upper[:width]}, texelRow{-1, p.lower[:width]}
	for y := top; y < bottom; y++ {
		down := p.source.tap(v.after(y-top), p.source.size.Y)
		if down.first == lower.y || down.second == upper.y && down.weight != 0 {
			upper, lower = lower, upper
		}
		upper.load(p.source, down.first, columns, tint)
		if down.weight == 0 {
			blendSpan(p.blend, p.target.rows[y][left:], upper.colors)
			continue
		}
		lower.load(p.source, down.second, columns, tint)
		p.blendBetween(p.target.rows[y][left:right], upper.colors, lower.colors, down.weight)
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
	colors []pixel
}

// load makes r hold row y, unless it already does.
func (r *texelRow) load(source *texture, y int, columns []tap, tint pixel) {
	if r.y == y {
		return
	}
	r.y = y
	texels, colors := source.rows[y], r.colors[:len(columns)]
	for i, column := range columns {
		colors[i] = column.read(texels)
	}
	if tint != white {
		tintSpan(colors, tint)
	}
}

// blendBetween blends a mixture of two rows with the pixels under it.
func (p *painter) blendBetween(under, upper, lower []pixel, weight pixel) {
	upper, lower = upper[:len(under)], lower[:len(under)]
	if p.blend == render.Normal { // nearly every sprite, so it gets both steps in one loop
		for i, d := range under {
			under[i] = upper[i].mix(lower[i], weight).over(d)
		}
		return
	}
	span := p.span[:len(under)]
	for i := range span {
		span[i] = upper[i].mix(lower[i], weight)
	}
	blendSpan(p.blend, under, span)
}
