package renderer

import (
	"fmt"
	"image"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/03_mainloop/ref"
)

// A Frame is a picture within a texture: what a sprite shows. Do not change its
// fields. It does not own its texture; the sprite that shows it does. Keep it as
// long as you like: if the texture has been freed, showing the frame makes it again.
type Frame struct {
	Texture *Texture
	Size    geom.Size     // in points, with any clear margin that a packer trimmed off
	Rect    geom.Rect     // the part of Size that has texels
	UV      [4]geom.Point // of Rect's corners: bottom left, bottom right, top left, top right

	mirrors [2]*Frame // left to right and top to bottom; made on first use
}

// Flipped returns the frame mirrored left to right if x, and top to bottom if
// y. Flipping the result in the same way gives f again. A nil frame stays nil.
func (f *Frame) Flipped(x, y bool) *Frame {
	if f == nil || !x && !y {
		return f
	}
	if f.mirrors[0] == nil {
		f.makeMirrors()
	}
	if x {
		f = f.mirrors[0]
	}
	if y {
		f = f.mirrors[1]
	}
	return f
}

func (f *Frame) makeMirrors() {
	// Bit 0 of an index is the flip in x, and bit 1 the flip in y, as for the corners.
	all := [4]*Frame{f, {}, {}, {}}
	for flips, m := range all {
		m.Texture, m.Size, m.Rect, m.mirrors = f.Texture, f.Size, f.Rect, [2]*Frame{all[flips^1], all[flips^2]}
		for corner := range m.UV {
			m.UV[corner] = f.UV[corner^flips]
		}
		if flips&1 != 0 {
			m.Rect.X = f.Size.W - f.Rect.X - f.Rect.W
		}
		if flips&2 != 0 {
			m.Rect.Y = f.Size.H - f.Rect.Y - f.Rect.H
		}
	}
}

// A Cut says where a picture lies in a texture. All is in texels.
type Cut struct {
	At      image.Point // the top left corner in the texture
	Size    image.Point // of the picture, upright
	Rotated bool        // it is stored a quarter turn clockwise

	// For a picture whose clear margin was trimmed: its size before, and how far
	// right and up the trimmed part's centre is from the old centre.
	Untrimmed image.Point
	Offset    geom.Point
}

// Frame returns the whole texture as a Frame.
func (t *Texture) Frame() *Frame {
	if ref.Use(&t.Count); t.whole == nil {
		t.whole = t.cut(Cut{Size: t.recipe.Size})
	}
	return t.whole
}

// Cut returns a part of the texture as a Frame.
func (t *Texture) Cut(cut Cut) (*Frame, error) {
	ref.Use(&t.Count)
	if valid := min(cut.Untrimmed.X, cut.Untrimmed.Y) >= 0 && cut.Offset.Mul(0) == (geom.Point{}); !valid {
		return nil, fmt.Errorf("a frame of %s has the untrimmed size %v and the offset %v: the one cannot be negative, nor the other NaN or infinite",
			t.Name(), cut.Untrimmed, cut.Offset)
	}
	if stored := cut.stored(); min(cut.Size.X, cut.Size.Y, cut.At.X, cut.At.Y) < 0 ||
		stored.Dx() > t.recipe.Size.X-cut.At.X || stored.Dy() > t.recipe.Size.Y-cut.At.Y {
		return nil, fmt.Errorf("the rectangle %v lies outside %s, which is %dx%d",
			stored, t.Name(), t.recipe.Size.X, t.recipe.Size.Y)
	}
	return t.cut(cut), nil
}

// stored returns the texels that the picture takes up.
func (c Cut) stored() image.Rectangle {
	if c.Rotated {
		c.Size.X, c.Size.Y = c.Size.Y, c.Size.X
	}
	return image.Rectangle{Min: c.At, Max: c.At.Add(c.Size)}
}

func (t *Texture) cut(cut Cut) *Frame {
	if cut.Untrimmed == (image.Point{}) {
		cut.Untrimmed = cut.Size
	}
	points := func(p image.Point) geom.Size {
		return geom.Sz(float32(p.X)/t.recipe.Scale, float32(p.Y)/t.recipe.Scale)
	}
	size, trimmed, offset := points(cut.Untrimmed), points(cut.Size), cut.Offset.Mul(1/t.recipe.Scale)

	stored, w, h := cut.stored(), float32(t.recipe.Size.X), float32(t.recipe.Size.Y)
	left, right := float32(stored.Min.X)/w, float32(stored.Max.X)/w
	top, bottom := float32(stored.Min.Y)/h, float32(stored.Max.Y)/h
	uv := [4]geom.Point{geom.Pt(left, bottom), geom.Pt(right, bottom), geom.Pt(left, top), geom.Pt(right, top)}
	if cut.Rotated {
		uv = [4]geom.Point{uv[2], uv[0], uv[3], uv[1]}
	}
	return &Frame{Texture: t, Size: size, UV: uv, Rect: geom.Rect{
		X: (size.W-trimmed.W)/2 + offset.X, Y: (size.H-trimmed.H)/2 + offset.Y, W: trimmed.W, H: trimmed.H,
	}}
}
