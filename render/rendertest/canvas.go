package rendertest

import (
	"errors"
	"image"
	"image/color"
	"math"

	"github.com/glassloop/glassloop/render"
)

// No colour but white has two channels alike, so swapped channels show.
var (
	white  = color.RGBA{255, 255, 255, 255}
	slate  = color.RGBA{40, 70, 110, 255}
	orange = color.RGBA{250, 140, 20, 255}
	green  = color.RGBA{30, 200, 90, 255}
	glass  = color.RGBA{120, 20, 70, 128}
)

// A canvas is a device as one scene uses it. It gathers errors and textures, so
// that a scene is only a list of things to draw.
type canvas struct {
	device   render.Device
	target   render.Texture // where the picture goes; nil for the back buffer
	textures []render.Texture
	err      error
}

// pass returns a pass over the whole picture, in which vertices count pixels.
func (c *canvas) pass() render.Pass {
	return render.Pass{Target: c.target, Clip: screen, ScaleX: 1, ScaleY: 1}
}

func (c *canvas) begin() { c.device.Begin(c.pass()) }

// beginIn starts such a pass in another target.
func (c *canvas) beginIn(target render.Texture) {
	pass := c.pass()
	pass.Target = target
	c.device.Begin(pass)
}

func (c *canvas) draw(texture render.Texture, quads ...render.Quad) {
	c.device.Draw(texture, render.Normal, quads)
}

func (c *canvas) make(spec render.TextureSpec) render.Texture {
	texture, err := c.device.NewTexture(spec)
	if err != nil {
		c.err = errors.Join(c.err, err)
		texture, _ = render.Discard.NewTexture(spec) // so that the scene can finish
	}
	c.textures = append(c.textures, texture)
	return texture
}

func (c *canvas) newTexture(pixels *image.RGBA, filter render.Filter) render.Texture {
	return c.make(render.TextureSpec{Name: "pattern", Size: pixels.Rect.Size(), Pixels: pixels, Filter: filter})
}

func (c *canvas) newTarget(size image.Point) render.Texture {
	return c.make(render.TextureSpec{Name: "target", Size: size, Target: true})
}

func (c *canvas) read(target render.Texture) *image.RGBA {
	picture, err := c.device.ReadPixels(target)
	if err != nil {
		c.err = errors.Join(c.err, err)
		return image.NewRGBA(screen)
	}
	return picture
}

// wantUnreadable notes an error if a dead target can still be read.
func (c *canvas) wantUnreadable(target render.Texture) {
	if _, err := c.device.ReadPixels(target); err == nil {
		c.err = errors.Join(c.err, errors.New("ReadPixels of a dead target gave no error"))
	}
}

func (c *canvas) release() {
	c.device.Begin(render.Pass{})
	for _, texture := range c.textures {
		texture.Release()
	}
}

// pattern returns a picture with no symmetry, hard edges, and translucent parts.
func pattern(width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.Set(x, y, color.NRGBA{
				R: uint8(255 * x / width), G: uint8(255 * y / height), B: uint8(200 * ((x + y) % 2)),
				A: [...]uint8{255, 255, 255, 160, 60}[(x/2+y)%5],
			})
		}
	}
	return picture
}

// box returns an upright quad that shows a whole texture.
func box(x, y, width, height float32, tint color.RGBA) render.Quad {
	return render.Quad{
		{X: x, Y: y, U: 0, V: 0, Color: tint},
		{X: x + width, Y: y, U: 1, V: 0, Color: tint},
		{X: x, Y: y + height, U: 0, V: 1, Color: tint},
		{X: x + width, Y: y + height, U: 1, V: 1, Color: tint},
	}
}

// turned returns q turned about its centre.
func turned(q render.Quad, radians float64) render.Quad {
	sin, cos := float32(math.Sin(radians)), float32(math.Cos(radians))
	centerX, centerY := (q[0].X+q[3].X)/2, (q[0].Y+q[3].Y)/2
	for i := range q {
		x, y := q[i].X-centerX, q[i].Y-centerY
		q[i].X, q[i].Y = centerX+x*cos-y*sin, centerY+x*sin+y*cos
	}
	return q
}

// reversed returns the same quad facing the other way.
func reversed(q render.Quad) render.Quad { return render.Quad{q[0], q[2], q[1], q[3]} }

// triangle returns the half of q at its first corner.
func triangle(q render.Quad) render.Quad { return render.Quad{q[0], q[1], q[2], q[2]} }
