package judge

import (
	"image"
	"image/color"
)

// Bounds returns the smallest rectangle that holds every wanted pixel of a picture.
func Bounds(picture *image.RGBA, wanted func(color.RGBA) bool) (box image.Rectangle) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if wanted(picture.RGBAAt(x, y)) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// Near reports whether two points are within so many pixels of each other, both ways.
func Near(a, b image.Point, pixels int) bool {
	return a.Sub(b).In(image.Rect(-pixels, -pixels, pixels+1, pixels+1))
}
