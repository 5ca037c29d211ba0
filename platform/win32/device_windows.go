package win32

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"sync"

	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/render/d3d9"
)

// A sharedDevice lets one thread draw while the window's own pumps messages, as
// in chapter 05. Direct3D allows that on two conditions: no two calls overlap,
// and only the window's thread resets the device.
type sharedDevice struct {
	mu      sync.Mutex
	inner   *d3d9.Device
	lost    bool
	failure error // of the last Reset, if it failed for a reason other than a loss
}

// hold takes the lock and returns it, for "defer d.hold().Unlock()".
func (d *sharedDevice) hold() *sync.Mutex {
	d.mu.Lock()
	return &d.mu
}

func (d *sharedDevice) present() error {
	defer d.hold().Unlock()
	err := d.inner.Present()
	if d.lost = err != nil; d.failure != nil {
		return d.failure
	}
	return err
}

// keepUp gives the back buffer the window's size, and ends a loss once that is
// possible. A Reset that fails leaves the device lost, so it will be tried again.
func (d *sharedDevice) keepUp(size image.Point) {
	defer d.hold().Unlock()
	due := d.inner.Size() != size
	if d.lost {
		due = errors.Is(d.inner.TestCooperativeLevel(), d3d9.ErrDeviceNotReset)
	}
	if !due {
		return
	}
	err := d.inner.Rebuild(size)
	if d.lost, d.failure = err != nil, nil; d.lost && !errors.Is(err, render.ErrLost) {
		d.failure = fmt.Errorf("cannot reset the Direct3D device to %dx%d: %w", size.X, size.Y, err)
	}
}

func (d *sharedDevice) release() {
	defer d.hold().Unlock()
	d.inner.Release()
}

func (d *sharedDevice) NewTexture(spec render.TextureSpec) (render.Texture, error) {
	defer d.hold().Unlock()
	texture, err := d.inner.NewTexture(spec)
	if err != nil {
		return nil, err
	}
	return &sharedTexture{d, texture}, nil
}

func (d *sharedDevice) Begin(pass render.Pass) {
	defer d.hold().Unlock()
	pass.Target = unwrap(pass.Target)
	d.inner.Begin(pass)
}

func (d *sharedDevice) Clear(c color.RGBA) {
	defer d.hold().Unlock()
	d.inner.Clear(c)
}

func (d *sharedDevice) Draw(texture render.Texture, blend render.Blend, quads []render.Quad) {
	defer d.hold().Unlock()
	d.inner.Draw(unwrap(texture), blend, quads)
}

func (d *sharedDevice) ReadPixels(target render.Texture) (*image.RGBA, error) {
	defer d.hold().Unlock()
	return d.inner.ReadPixels(unwrap(target))
}

// Lose destroys every texture and the picture, as the loss of an OpenGL context does.
func (d *sharedDevice) Lose() {
	defer d.hold().Unlock()
	d.inner.ReleaseTextures()
	d.inner.Begin(render.Pass{})
	d.inner.Clear(color.RGBA{})
}

type sharedTexture struct {
	device *sharedDevice
	inner  render.Texture
}

func unwrap(texture render.Texture) render.Texture {
	if t, ok := texture.(*sharedTexture); ok {
		return t.inner
	}
	return texture
}

func (t *sharedTexture) Update(pixels *image.RGBA) {
	defer t.device.hold().Unlock()
	t.inner.Update(pixels)
}

func (t *sharedTexture) SetFilter(filter render.Filter) {
	defer t.device.hold().Unlock()
	t.inner.SetFilter(filter)
}

func (t *sharedTexture) Release() {
	defer t.device.hold().Unlock()
	t.inner.Release()
}
