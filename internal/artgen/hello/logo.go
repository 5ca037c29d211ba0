package main

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"math/cmplx"
	"slices"
)

// The logo is a glass tube tied in a trefoil knot: one loop with no end.
const (
	tube    = 0.155 // its radius, in a picture that runs from -1 to 1
	samples = 360   // straight pieces along its length
)

// knot returns the middle of the tube, and its height above the page, a
// fraction t of the way round.
func knot(t float64) (at complex128, height float64) {
	a := 2 * math.Pi * t
	return 0.075i - 1i*(cmplx.Rect(0.55, 2*a)+cmplx.Rect(0.29, -a)), math.Sin(3 * a)
}

// A strand is a stretch of the tube that passes over a pixel.
type strand struct {
	t, height float64
	across    complex128 // from the tube's middle to the pixel, in radii
}

func logo(side int) image.Image {
	var path [samples]complex128
	for i := range path {
		path[i], _ = knot(float64(i) / samples)
	}
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	pixel := 2 / float64(side)
	for y := range side {
		for x := range side {
			var sum paint
			for _, s := range strandsAt(complex((float64(x)+0.5)*pixel-1, (float64(y)+0.5)*pixel-1), &path) {
				// A strand shades what is below it, so that crossings read as crossings.
				edge := cmplx.Abs(s.across)
				sum = sum.under(paint{0.02, 0.04, 0.12, 1}, 0.6*sum[3]*smooth(1.6, 0.8, edge))
				sum = sum.under(glass(s), smooth(pixel, -pixel, (edge-1)*tube))
			}
			picture.SetNRGBA(x, y, sum.nrgba())
		}
	}
	return picture
}

// strandsAt lists the places where the tube comes closest to p, lowest first.
func strandsAt(p complex128, path *[samples]complex128) []strand {
	distance := func(i int) float64 {
		d := p - path[i%samples]
		return real(d)*real(d) + imag(d)*imag(d)
	}
	var strands []strand
	for i := samples; i < 2*samples; i++ {
		before, here, after := distance(i-1), distance(i), distance(i+1)
		if here > 3*tube*tube || here >= before || here > after {
			continue
		}
		// The true minimum is the bottom of the parabola through the three.
		t := (float64(i) + (before-after)/(2*(before+after-2*here))) / samples
		at, height := knot(t)
		strands = append(strands, strand{t, height, (p - at) / tube})
	}
	slices.SortFunc(strands, func(a, b strand) int { return cmp.Compare(a.height, b.height) })
	return strands
}

// glass colours one point of the tube, lit from the top left.
func glass(s strand) paint {
	x, y := real(s.across), imag(s.across)
	z := math.Sqrt(max(0, 1-x*x-y*y)) // with x and y, the way that the surface faces
	warmth := 0.5 + 0.5*math.Sin(2*math.Pi*s.t+2.2)
	tint := paint{0.10, 0.78, 1, 1}.under(paint{0.58, 0.38, 1, 1}, warmth)
	pale := tint.under(white, 0.55)
	away := 0.6*x + 0.8*y

	var c paint
	c = c.under(tint, 0.36+0.1*s.height+0.54*math.Pow(1-z, 1.2))       // glass is thickest seen edge on
	c = c.under(pale, 0.8*smooth(0.2, 0.85, away)*smooth(0.2, 0.6, z)) // light gathers on the far side
	c = c.under(pale, 0.8*smooth(0.42, 0.1, z))
	shine := -0.32*x - 0.42*y + 0.85*z
	return c.under(white, 0.22*smooth(0.8, 1, shine)+0.7*smooth(0.968, 0.984, shine))
}

// A paint is red, green, blue and alpha from 0 to 1, premultiplied.
type paint [4]float64

var white = paint{1, 1, 1, 1}

// under returns c with the given amount of top painted over it.
func (c paint) under(top paint, amount float64) paint {
	for i := range c {
		c[i] = top[i]*amount + c[i]*(1-top[3]*amount)
	}
	return c
}

// nrgba keeps 86 levels of each channel. The eye misses nothing, and the file is far smaller.
func (c paint) nrgba() color.NRGBA {
	level := func(v float64) uint8 { return 3 * uint8(math.Round(85*min(v, 1))) }
	if level(c[3]) == 0 {
		return color.NRGBA{}
	}
	return color.NRGBA{level(c[0] / c[3]), level(c[1] / c[3]), level(c[2] / c[3]), level(c[3])}
}

// smooth eases from 0 to 1 as x goes between from and to.
func smooth(from, to, x float64) float64 {
	k := min(max((x-from)/(to-from), 0), 1)
	return k * k * (3 - 2*k)
}
