package main

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"

	"golang.org/x/image/vector"
)

// A look is the colours of the close button in one of its states.
type look struct{ face, rim, symbol color.NRGBA }

var (
	resting = look{color.NRGBA{70, 120, 190, 60}, color.NRGBA{130, 205, 255, 150}, color.NRGBA{215, 242, 255, 255}}
	pressed = look{color.NRGBA{255, 90, 130, 190}, color.NRGBA{255, 190, 205, 255}, color.NRGBA{255, 255, 255, 255}}
)

// button draws a power symbol on a disc. Points are complex numbers, and the
// picture runs from -1-1i at the top left to 1+1i.
func button(side int, colors look) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	fill := func(c color.NRGBA, outline []complex128) {
		r := vector.NewRasterizer(side, side)
		pen := r.MoveTo
		for _, p := range outline {
			p = (p + 1 + 1i) * complex(float64(side)/2, 0)
			pen(float32(real(p)), float32(imag(p)))
			pen = r.LineTo
		}
		r.ClosePath()
		r.Draw(picture, picture.Bounds(), image.NewUniform(c), image.Point{})
	}
	fill(colors.face, arc(0, 0.92, 0, 360))
	fill(colors.rim, append(arc(0, 0.95, 0, 360), arc(0, 0.9, 360, 0)...))

	// The symbol is a broken ring and a bar, each with round ends.
	const radius, half, from, to = 0.44, 0.07, -50, 230
	ring := arc(0, radius+half, from, to)
	ring = append(ring, arc(polar(radius, to), half, to, to+180)...)
	ring = append(ring, arc(0, radius-half, to, from)...)
	ring = append(ring, arc(polar(radius, from), half, from+180, from+360)...)
	fill(colors.symbol, ring)
	fill(colors.symbol, append(arc(-0.52i, half, 180, 360), arc(-0.04i, half, 0, 180)...))
	return picture
}

func polar(radius, degrees float64) complex128 { return cmplx.Rect(radius, degrees*math.Pi/180) }

func arc(center complex128, radius, from, to float64) []complex128 {
	const steps = 96
	points := make([]complex128, steps+1)
	for i := range points {
		points[i] = center + polar(radius, from+(to-from)*float64(i)/steps)
	}
	return points
}
