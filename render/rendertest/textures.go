package rendertest

import (
	"image"
	"image/color"

	"github.com/glassloop/glassloop/render"
)

var textureScenes = []scene{
	{name: "texels line up with pixels", draw: func(c *canvas) {
		c.draw(c.newTexture(pattern(61, 47), render.Linear), box(3, 5, 61, 47, white), box(130, 120, -61, -47, white))
		c.draw(c.newTexture(pattern(61, 47), render.Nearest), box(100, 5, 61, 47, white))
	}},
	{name: "the linear filter mixes four texels", draw: func(c *canvas) {
		c.draw(c.newTexture(pattern(7, 5), render.Linear), box(2, 2, 100, 80, white), box(120.25, 10.75, 7, 5, white))
		c.draw(c.newTexture(pattern(64, 64), render.Linear), box(120, 60, 40, 25, white))
	}},
	{name: "the nearest filter takes one", draw: func(c *canvas) {
		c.draw(c.newTexture(pattern(7, 5), render.Nearest), box(2, 2, 98, 80, white), box(120.25, 10.75, 7, 5, white))
		c.draw(c.newTexture(pattern(63, 63), render.Nearest), box(120, 60, 21, 21, white))
	}},
	{name: "SetFilter changes later draws only", draw: func(c *canvas) {
		texture := c.newTexture(pattern(4, 4), render.Linear)
		for i, filter := range []render.Filter{render.Nearest, render.Linear, render.Nearest} {
			texture.SetFilter(filter)
			c.draw(texture, box(float32(64*i), 20, 60, 80, white))
		}
	}},
	{name: "sampling clamps at the edges", draw: func(c *canvas) {
		for i, filter := range []render.Filter{render.Linear, render.Nearest} {
			q := box(float32(96*i), 10, 90, 90, white)
			for j := range q {
				q[j].U, q[j].V = 3*q[j].U-1, 3*q[j].V-1
			}
			c.draw(c.newTexture(pattern(6, 5), filter), q)
		}
	}},
	{name: "a texture with no pixels is transparent", draw: func(c *canvas) {
		c.draw(c.make(render.TextureSpec{Size: image.Pt(30, 20)}), box(0, 0, 90, 90, white))
		c.draw(c.newTarget(image.Pt(30, 20)), box(100, 0, 90, 90, white))
	}},
	{name: "NewTexture copies its pixels, whatever their stride", draw: func(c *canvas) {
		pixels := crop(pattern(40, 30), image.Rect(0, 0, 21, 13))
		texture := c.newTexture(pixels, render.Nearest)
		clear(pixels.Pix)
		c.draw(texture, box(10, 10, 84, 52, white))
	}},
	{name: "Update replaces the texels in its bounds", draw: func(c *canvas) {
		texture := c.newTexture(pattern(20, 16), render.Nearest)
		c.draw(texture, box(0, 0, 80, 64, white))
		other := pattern(50, 50)
		texture.Update(crop(other, image.Rect(3, 2, 10, 7)))
		texture.Update(crop(other, image.Rect(15, 12, 40, 40))) // partly outside
		texture.Update(crop(other, image.Rect(30, 30, 40, 40))) // wholly outside
		texture.Update(&image.RGBA{})
		c.draw(texture, box(100, 0, 80, 64, white))
	}},
	{name: "a target can be drawn, read back and drawn into again", draw: func(c *canvas) {
		target := c.newTarget(image.Pt(50, 30))
		c.beginIn(target)
		c.draw(c.newTexture(pattern(10, 6), render.Linear), box(2, 1, 30, 18, white))
		c.begin()
		c.draw(target, box(0, 0, 100, 60, white))
		c.draw(c.newTexture(c.read(target), render.Linear), box(0, 64, 100, 60, white))
		c.beginIn(target)
		c.draw(nil, box(20, 10, 40, 40, glass))
		c.begin()
		c.draw(target, box(120, 40, 50, 30, white))
	}},
	{name: "a target starts with its pixels and takes updates", draw: func(c *canvas) {
		target := c.make(render.TextureSpec{Size: image.Pt(40, 30), Pixels: pattern(40, 30), Filter: render.Nearest, Target: true})
		c.beginIn(target)
		c.draw(nil, box(5, 5, 20, 10, orange))
		c.begin()
		target.Update(crop(pattern(90, 90), image.Rect(15, 10, 35, 20)))
		c.draw(target, box(10, 10, 120, 90, white))
	}},
	{name: "making, reading and releasing leave the pass alone", draw: func(c *canvas) {
		c.beginClipped(image.Rect(10, 10, 100, 70))
		target := c.newTarget(image.Pt(16, 16))
		c.draw(nil, box(0, 0, 50, 128, orange))
		c.read(target)
		c.read(nil)
		target.Release()
		c.draw(nil, box(60, 0, 132, 128, green))
	}},
	{name: "a released texture is opaque black", draw: func(c *canvas) {
		texture, target := c.newTexture(pattern(8, 8), render.Linear), c.newTarget(image.Pt(8, 8))
		c.draw(texture, box(0, 0, 40, 40, white))
		texture.Release()
		target.Release()
		c.drawDead(texture, target)
	}},
}

var lossScenes = []scene{
	{name: "a texture made before a loss is opaque black", screenOnly: true, draw: func(c *canvas) {
		texture, target := c.newTexture(pattern(8, 8), render.Linear), c.newTarget(image.Pt(8, 8))
		c.draw(texture, box(0, 0, 40, 40, white))
		c.lose()
		c.drawDead(texture, target)
	}},
	{name: "a loss takes the back buffer's picture", screenOnly: true, draw: func(c *canvas) {
		c.draw(nil, box(0, 0, 100, 100, orange))
		c.lose()
	}},
	{name: "a device works after many losses", screenOnly: true, draw: func(c *canvas) {
		for range 3 {
			c.lose()
			c.lose()
			c.draw(c.newTexture(pattern(9, 9), render.Linear), box(10, 10, 150, 100, white))
		}
	}},
}

func (c *canvas) lose() {
	c.device.(Loser).Lose()
	c.begin()
}

// drawDead uses a dead texture and a dead target in every way. None of it may
// reach the textures made since, to which a driver may have given their names.
func (c *canvas) drawDead(texture, target render.Texture) {
	heir, heirTarget := c.newTexture(pattern(4, 4), render.Nearest), c.newTarget(image.Pt(8, 8))
	texture.Update(pattern(8, 8))
	texture.SetFilter(render.Linear)
	c.wantUnreadable(target)
	c.beginIn(target)
	c.device.Clear(orange)
	c.draw(nil, box(0, 0, 192, 128, green))

	c.begin()
	c.draw(nil, box(0, 50, 192, 30, color.RGBA{200, 220, 240, 255}))
	c.draw(texture, box(10, 45, 30, 40, orange), box(50, 45, 30, 40, glass))
	c.draw(target, box(90, 45, 30, 40, white))
	texture.Release()
	target.Release()
	c.draw(heir, box(130, 10, 40, 40, white))
	c.draw(heirTarget, box(130, 60, 40, 40, white))
}

func crop(picture *image.RGBA, area image.Rectangle) *image.RGBA {
	return picture.SubImage(area).(*image.RGBA)
}

// refusals are requests that must fail, with an error that names the texture.
var refusals = []struct {
	name string
	try  func(device render.Device) error
}{
	{"an empty texture is refused", tryTexture(image.Pt(0, 4), nil)},
	{"a negative size is refused", tryTexture(image.Pt(4, -4), nil)},
	{"a texture over MaxSize is refused", tryTexture(image.Pt(render.MaxSize+1, 1), nil)},
	{"pixels of another size are refused", tryTexture(image.Pt(8, 8), pattern(4, 4))},
	{"only a target can be read", func(device render.Device) error {
		texture, err := device.NewTexture(render.TextureSpec{Name: "culprit", Size: image.Pt(4, 4)})
		if err != nil {
			return nil //nolint:nilerr // this is not the refusal that is wanted
		}
		defer texture.Release()
		_, err = device.ReadPixels(texture)
		return err
	}},
}

func tryTexture(size image.Point, pixels *image.RGBA) func(render.Device) error {
	return func(device render.Device) error {
		_, err := device.NewTexture(render.TextureSpec{Name: "culprit", Size: size, Pixels: pixels})
		return err
	}
}
