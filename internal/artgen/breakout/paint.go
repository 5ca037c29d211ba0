package main

import (
	"image"
	"image/color"
	"math"
)

// density is how many pixels the art has to a point.
const density = 2

// A sprite is a formula that gives the colour at each point. The origin is in
// the middle, and y rises upwards.
type sprite struct {
	name          string
	width, height int // in points
	at            func(x, y float64) paint
}

func (s sprite) draw() image.Image {
	w, h := s.width*density, s.height*density
	picture := image.NewNRGBA(image.Rect(0, 0, w, h))
	for row := range h {
		for column := range w {
			p := s.at((float64(column-w/2)+0.5)/density, (float64(h/2-row)-0.5)/density)
			if alpha := level(p[3]); alpha > 0 {
				picture.SetNRGBA(column, row, color.NRGBA{level(p[0] / p[3]), level(p[1] / p[3]), level(p[2] / p[3]), alpha})
			}
		}
	}
	return picture
}

func level(x float64) uint8 { return uint8(math.Round(255 * clamp(x))) }

// A paint is red, green, blue and alpha from 0 to 1, premultiplied.
type paint [4]float64

var none, white, ink = paint{}, rgb(0xffffff), rgb(0x070a1c)

func rgb(hex int) paint {
	return paint{float64(hex>>16) / 255, float64(hex>>8&255) / 255, float64(hex&255) / 255, 1}
}

// mix goes the fraction k of the way to q. For an opaque q that is painting it on top.
func (p paint) mix(q paint, k float64) paint {
	for i := range p {
		p[i] += (q[i] - p[i]) * clamp(k)
	}
	return p
}

func clamp(x float64) float64 { return min(max(x, 0), 1) }

// A shape is known by the distance to its edge, which is negative inside.

// box is a rectangle with round corners.
func box(x, y, width, height, radius float64) float64 {
	x, y = math.Abs(x)-width/2+radius, math.Abs(y)-height/2+radius
	return math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - radius
}

// cover is how much of a pixel lies inside a shape.
func cover(distance float64) float64 { return clamp(0.5 - distance*density) }

// glow is 1 at a shape's edge, and has died away at reach.
func glow(distance, reach float64) float64 { return math.Pow(clamp(1-distance/reach), 3) }
