package soft

import "github.com/glassloop/glassloop/render"

// A fixed is a number with 32 bits after the point. Walking along a row in
// these takes an addition a pixel, and the whole part is a shift away.
type fixed int64

const one fixed = 1 << 32

// toFixed converts x. It stops at ±2¹⁷, far outside any texture, so that a
// step for every pixel of the longest row cannot overflow. NaN becomes -2¹⁷.
func toFixed(x float64) fixed {
	const limit = 1 << 17
	switch {
	case x >= limit:
		return limit * one
	case x > -limit:
		return fixed(x * float64(one))
	}
	return -limit * one
}

// A ramp is a value that changes evenly along a row of pixels.
type ramp struct{ at, step fixed }

// next returns the value at this pixel and moves on to the next.
func (r *ramp) next() fixed {
	r.at += r.step
	return r.at - r.step
}

// A tap says, along one axis, which two texels to read and how to mix them.
type tap struct {
	first, second int
	weight        wide // of the second, in 256ths
}

// linearTap finds the two texel centres on either side of at. Beyond the
// outermost centres there is only the edge texel.
func linearTap(at fixed, size int) tap {
	const rounding = one / 512
	at = min(max(at-one/2+rounding, 0), fixed(size-1)*one)
	first := int(at >> 32)
	return tap{first, min(first+1, size-1), wide(at >> 24 & 255)}
}

// nearestTexel finds the texel that holds at.
func nearestTexel(at fixed, size int) int { return clamp(int(at>>32), 0, size-1) }

// tap applies the texture's filter along an axis that is size texels long.
func (t *texture) tap(at fixed, size int) tap {
	if t.filter == render.Nearest {
		texel := nearestTexel(at, size)
		return tap{first: texel, second: texel}
	}
	return linearTap(at, size)
}

// read mixes the tap's two texels from a row.
func (t tap) read(row []pixel) wide {
	return row[t.first].widen().mix(row[t.second].widen(), t.weight)
}

// sampleSpan fills span with the colours along a line through the texture.
func (t *texture) sampleSpan(span []wide, u, v ramp) {
	width, height := t.size.X, t.size.Y
	switch {
	case len(t.pixels) == 1: // as in every untextured shape
		only := t.pixels[0].widen()
		for i := range span {
			span[i] = only
		}
	case t.filter == render.Nearest:
		for i := range span {
			span[i] = t.pixels[nearestTexel(v.next(), height)*width+nearestTexel(u.next(), width)].widen()
		}
	default:
		for i := range span {
			across, down := linearTap(u.next(), width), linearTap(v.next(), height)
			span[i] = across.read(t.pixels[down.first*width:]).mix(across.read(t.pixels[down.second*width:]), down.weight)
		}
	}
}

// tintSpan multiplies every colour in span by one colour.
func tintSpan(span []wide, tint wide) {
	switch tint {
	case white:
	case tint.alpha() * ones: // a fade, which treats all channels alike
		for i, c := range span {
			span[i] = c.scale(tint.alpha())
		}
	default:
		for i, c := range span {
			span[i] = c.times(tint)
		}
	}
}

// shadeSpan multiplies the colours in span by one that changes along it.
func shadeSpan(span []wide, r, g, b, a ramp) {
	channel := func(x fixed) wide { return wide(clamp(int((x+one/2)>>32), 0, 255)) }
	for i, c := range span {
		span[i] = c.times(channel(r.next())<<redLane | channel(g.next())<<greenLane |
			channel(b.next())<<blueLane | channel(a.next())<<alphaLane)
	}
}
