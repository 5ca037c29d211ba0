package soft

import (
	"fmt"
	"image"
	"image/color"

	"github.com/glassloop/glassloop/render"
)

// A Device is a [render.Device] whose video memory is ordinary memory.
type Device struct {
	back     bitmap
	textures map[*texture]bool // the live ones
	painter  painter
}

// New returns a Device with a transparent back buffer of the given size.
func New(size image.Point) *Device {
	d := &Device{textures: map[*texture]bool{}}
	d.painter.target = &d.back
	d.Resize(size)
	return d
}

// Resize replaces the back buffer with a transparent one. Each side is held
// between 0 and [render.MaxSize].
func (d *Device) Resize(size image.Point) {
	d.back = newBitmap(image.Pt(clamp(size.X, 0, render.MaxSize), clamp(size.Y, 0, render.MaxSize)))
}

// Lose destroys every texture and the back buffer's picture, as a driver does
// when it takes the graphics card away. The device itself goes on working.
func (d *Device) Lose() {
	for t := range d.textures {
		t.Release()
	}
	clear(d.back.pixels)
}

// Textures counts the textures that hold memory, so that a test can find a leak.
func (d *Device) Textures() int { return len(d.textures) }

// NewTexture implements [render.Device].
func (d *Device) NewTexture(spec render.TextureSpec) (render.Texture, error) {
	if min(spec.Size.X, spec.Size.Y) < 1 || max(spec.Size.X, spec.Size.Y) > render.MaxSize {
		return nil, fmt.Errorf("texture %q is %dx%d, but each side must be from 1 to %d", spec.Name, spec.Size.X, spec.Size.Y, render.MaxSize)
	}
	if spec.Pixels != nil && spec.Pixels.Rect != (image.Rectangle{Max: spec.Size}) {
		return nil, fmt.Errorf("texture %q is %dx%d, but its pixels cover %v", spec.Name, spec.Size.X, spec.Size.Y, spec.Pixels.Rect)
	}
	t := &texture{bitmap: newBitmap(spec.Size), device: d, name: spec.Name, filter: spec.Filter, target: spec.Target}
	if spec.Pixels != nil {
		t.load(spec.Pixels)
	}
	d.textures[t] = true
	return t, nil
}

// Begin implements [render.Device]. A pass into a dead texture draws nothing.
func (d *Device) Begin(pass render.Pass) {
	target, err := d.target(pass.Target)
	if err != nil {
		panic(err)
	}
	d.painter.pass, d.painter.target = pass, target
}

// Clear implements [render.Device].
func (d *Device) Clear(c color.RGBA) { d.painter.target.fill(pixelOf(c)) }

// Draw implements [render.Device].
func (d *Device) Draw(handle render.Texture, blend render.Blend, quads []render.Quad) {
	source, _ := handle.(*texture)
	switch {
	case handle == nil:
		source = whiteTexture
	case !d.textures[source]:
		source = blackTexture
	}
	d.painter.paint(source, blend, quads)
}

// ReadPixels implements [render.Device].
func (d *Device) ReadPixels(handle render.Texture) (*image.RGBA, error) {
	target, err := d.target(handle)
	if err != nil {
		return nil, err
	}
	if handle != nil && target.pixels == nil {
		return nil, fmt.Errorf("cannot read a texture that was released or lost: %w", render.ErrLost)
	}
	return target.picture(), nil
}

// target returns the bitmap that a pass into handle paints. A dead texture's is empty.
func (d *Device) target(handle render.Texture) (*bitmap, error) {
	t, _ := handle.(*texture)
	switch {
	case handle == nil:
		return &d.back, nil
	case !d.textures[t]:
		return &bitmap{}, nil
	case !t.target:
		return nil, fmt.Errorf("texture %q is not a target: make it with TextureSpec.Target", t.name)
	}
	return &t.bitmap, nil
}
