package soft

import (
	"encoding/binary"
	"image"
)

// A bitmap is a grid of pixels, top row first. The back buffer is one, and so
// is every texture. The zero bitmap is empty.
type bitmap struct {
	size   image.Point
	pixels []pixel
}

func newBitmap(size image.Point) bitmap {
	return bitmap{size: size, pixels: make([]pixel, size.X*size.Y)}
}

func (b *bitmap) bounds() image.Rectangle { return image.Rectangle{Max: b.size} }

func (b *bitmap) row(y int) []pixel { return b.pixels[y*b.size.X:][:b.size.X] }

// fill sets one row by hand and copies it to the others, since nothing moves
// memory faster than copy.
func (b *bitmap) fill(p pixel) {
	if len(b.pixels) == 0 {
		return
	}
	first := b.row(0)
	for x := range first {
		first[x] = p
	}
	for y := 1; y < b.size.Y; y++ {
		copy(b.row(y), first)
	}
}

// load copies in the part of picture that lies within the bitmap.
func (b *bitmap) load(picture *image.RGBA) {
	area := picture.Rect.Intersect(b.bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := picture.Pix[picture.PixOffset(area.Min.X, y):], b.row(y)[area.Min.X:area.Max.X]
		for x := range to {
			to[x] = pixel(binary.LittleEndian.Uint32(from[4*x:]))
		}
	}
}

// picture copies the bitmap out.
func (b *bitmap) picture() *image.RGBA {
	picture := image.NewRGBA(b.bounds())
	for i, p := range b.pixels {
		binary.LittleEndian.PutUint32(picture.Pix[4*i:], uint32(p))
	}
	return picture
}
