package main

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/06_d3dapp/device"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/headless"
	"github.com/glassloop/glassloop/platform/platformtest"
	"github.com/glassloop/glassloop/render"
)

const probedPixels = "pixels texel00=ff0000 texel10=00ff00 texel01=ffff00 texel11=ffffff background=0000ff"

// A bench is a device.System, and the ways in which the two differ for a test.
type bench struct {
	device.System
	unfocus func(platform.Window)
	settle  func(platform.Window) // lets the window system finish
}

func simulatedBench() bench {
	return bench{
		System:  &device.Simulator{Windows: &headless.System{}, Desktop: image.Pt(64, 48)},
		unfocus: func(w platform.Window) { w.Post(platform.Event{Kind: platform.Unfocused}) },
		settle:  func(w platform.Window) { platformtest.Drain(w) },
	}
}

// A replay makes the calls of a go recording on one of our devices.
type replay struct {
	bench
	t       *testing.T
	window  platform.Window
	device  *device.Device
	managed render.Texture
	others  []render.Texture
	picture *image.RGBA
}

// replayDevice returns the results in a go recording, and ours for the same calls.
func replayDevice(t *testing.T, recording []line, b bench) (theirs, ours []string) {
	r := &replay{bench: b, t: t}
	var err error
	r.window, err = b.Open(platform.WindowSpec{Title: t.Name(), Size: image.Pt(320, 240)})
	require.NoError(t, err)
	defer r.window.Close()
	r.window.Show()
	b.settle(r.window)

	foreign := false
	for _, l := range recording {
		// Our devices have textures and one thread, so trials of anything else are left out.
		if alive := l.args["alive"]; alive != "" && alive != "none" {
			_, known := blockers[alive]
			foreign = !known
		}
		if foreign || l.args["thread"] != "" {
			continue
		}
		if result, compared := r.play(l); compared {
			theirs = append(theirs, l.spell("alive", "texel00", "texel10", "texel01", "texel11", "background", "hr"))
			if l.args = result; result != nil {
				ours = append(ours, l.spell("alive", "texel00", "texel10", "texel01", "texel11", "background", "hr"))
			}
		}
	}
	return theirs, ours
}

// blockers are the things kept alive over a Reset that our devices have too.
var blockers = map[string]device.Pool{
	"texture-DEFAULT": device.Default, "texture-MANAGED": device.Managed, "texture-SYSTEMMEM": device.SystemMemory,
	"rendertarget": device.Default, "texture-DEFAULT-released-but-bound": device.Default,
}

// play makes one call, and returns its results if it is one that has any.
func (r *replay) play(l line) (results map[string]string, compared bool) {
	var err error
	switch l.call {
	case "IDirect3D9.CreateDevice":
		err = r.create(l.args["windowed"] == "0")
	case "IDirect3DDevice9.CreateTexture":
		_, err = r.makeTexture(device.Pool(strings.ToLower(l.args["pool"])), false)
	case "IDirect3DDevice9.GetRenderTargetData":
		r.picture, err = r.device.ReadPixels(nil)
	case "IDirect3DDevice9.Present":
		err = r.device.Present()
	case "IDirect3DDevice9.TestCooperativeLevel":
		err = r.device.TestCooperativeLevel()
	case "IDirect3DDevice9.Reset":
		err = r.reset(l)
	case "Probe.pixels":
		return r.pixels(), true
	default:
		r.do(l)
		return nil, false
	}
	return map[string]string{"alive": l.args["alive"], "hr": device.HR(err).Text}, true
}

// do plays a line that has no result in our API, such as drawing.
func (r *replay) do(l line) {
	white := color.RGBA{255, 255, 255, 255}
	switch cmp.Or(l.args["action"], l.call) {
	case "IDirect3DDevice9.Clear":
		r.device.Clear(color.RGBA{B: 255, A: 255})
	case "IDirect3DDevice9.DrawPrimitiveUP": // no Begin: this relies on the default state
		r.device.Draw(r.managed, render.Normal, []render.Quad{{
			{Color: white}, {X: 20, U: 1, Color: white}, {Y: 20, V: 1, Color: white}, {X: 20, Y: 20, U: 1, V: 1, Color: white},
		}})
	case "IDirect3DTexture9.Release":
		r.releaseOthers()
	case "IDirect3DDevice9.Release":
		r.releaseOthers()
		r.managed.Release()
		require.NoError(r.t, r.device.Release())
	case "SetForegroundWindow(desktop)", "activate-other", "alt-tab":
		r.unfocus(r.window)
		r.settle(r.window)
	case "ShowWindow(SW_MINIMIZE)", "minimize":
		r.window.Minimize()
		r.settle(r.window)
	case "ShowWindow(SW_RESTORE)", "activate-self":
		r.window.Restore()
		r.window.Post(platform.Event{Kind: platform.Focused})
		r.settle(r.window)
	case "resize":
		r.window.Resize(image.Pt(500, 350))
	}
}

func (r *replay) create(fullScreen bool) error {
	adapters, err := r.Adapters()
	require.NoError(r.t, err)
	settings := device.Settings{Type: device.HAL, Processing: device.Hardware, Size: image.Pt(320, 240)}
	if fullScreen {
		settings.FullScreen, settings.Size = true, adapters[0].Desktop
	}
	r.device, err = device.Create(r.System, settings, nil)
	require.NoError(r.t, err)
	r.settle(r.window)
	return nil
}

func (r *replay) makeTexture(pool device.Pool, target bool) (render.Texture, error) {
	spec := render.TextureSpec{Name: "probe", Size: image.Pt(2, 2), Filter: render.Nearest, Target: target}
	if pool != device.Default {
		spec.Pixels = &image.RGBA{Stride: 8, Rect: image.Rect(0, 0, 2, 2), Pix: []byte{
			255, 0, 0, 255, 0, 255, 0, 255, 255, 255, 0, 255, 255, 255, 255, 255,
		}}
	}
	texture, err := r.device.CreateTexture(spec, pool)
	if r.managed == nil {
		r.managed = texture // the first, which is the one that is drawn
	} else if err == nil {
		r.others = append(r.others, texture)
	}
	return texture, err
}

func (r *replay) releaseOthers() {
	for _, texture := range r.others {
		texture.Release()
	}
}

func (r *replay) reset(l line) error {
	if l.args["defaultAlive"] != "1" {
		r.releaseOthers()
	}
	alive := l.args["alive"]
	if pool, ok := blockers[alive]; ok {
		texture, err := r.makeTexture(pool, alive == "rendertarget")
		require.NoError(r.t, err)
		if strings.HasSuffix(alive, "released-but-bound") {
			r.device.Draw(texture, render.Normal, make([]render.Quad, 1))
			texture.Release()
		}
	}
	// The pixels that are probed later come out right only if the Reset forgets this.
	r.device.Begin(render.Pass{Clip: image.Rect(0, 0, 3, 3), ScaleX: 5, ScaleY: -1, OffsetX: 9})
	return r.device.Reset(r.device.Settings().Size, r.device.Settings().FullScreen)
}

func (r *replay) pixels() map[string]string {
	if r.picture == nil {
		return nil
	}
	at := func(x, y int) string {
		c := r.picture.RGBAAt(x, y)
		return fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B)
	}
	return map[string]string{"texel00": at(5, 5), "texel10": at(15, 5), "texel01": at(5, 15), "texel11": at(15, 15), "background": at(30, 30)}
}
