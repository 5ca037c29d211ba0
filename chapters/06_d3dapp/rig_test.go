package main

import (
	"image"
	"image/color"
	"time"

	"github.com/glassloop/glassloop/chapters/06_d3dapp/d3dapp"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/device"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/headless"
	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/trace"
)

// A rig runs the framework on the simulator, and plays the user. Unlike a
// script, it can also act in the middle of a frame.
type rig struct {
	device.Simulator
	options d3dapp.Options
	steps   []func() // one is played each time that the program has settled; then the window closes
	settle  int      // how many idle turns of the loop that takes

	beforeCall func()      // if set, it runs before each call on the device
	picture    *image.RGBA // the last one shown

	framework *d3dapp.Framework
	window    platform.Window
	clock     platform.VirtualClock
	memory    trace.Memory
	idle      int
}

func newRig(size image.Point, pixels bool) *rig {
	r := &rig{settle: 2}
	r.Simulator = device.Simulator{Windows: &headless.System{NoPixels: !pixels}, Desktop: image.Pt(1024, 768)}
	r.options = d3dapp.Options{System: r, Clock: &r.clock, Size: size, Trace: trace.NewRecorder(r.clock.Now, &r.memory).Thread("main")}
	return r
}

func (r *rig) run(program d3dapp.App) error {
	r.framework = d3dapp.New(program, r.options)
	if err := r.framework.Create(); err != nil {
		return err
	}
	return r.framework.Run()
}

func (r *rig) Records() trace.Log { return r.memory.Log() }

func (r *rig) post(kind platform.EventKind) { r.window.Post(platform.Event{Kind: kind}) }

func (r *rig) press(key platform.Key) {
	r.window.Post(platform.Event{Kind: platform.KeyPressed, Key: key})
}

func (r *rig) next() {
	if r.idle = 0; len(r.steps) == 0 {
		r.post(platform.CloseRequested)
		return
	}
	step := r.steps[0]
	r.steps = r.steps[1:]
	step()
	r.post(platform.PointerMoved) // any message ends a GetMessage
}

func (r *rig) Open(spec platform.WindowSpec) (window platform.Window, err error) {
	r.window, err = r.Simulator.Open(spec)
	return riggedWindow{r.window, r}, err
}

type riggedWindow struct {
	platform.Window
	rig *rig
}

func (w riggedWindow) Poll() (platform.Event, bool) {
	if event, ok := w.Window.Poll(); ok {
		return event, true
	}
	if w.rig.idle++; w.rig.idle > w.rig.settle {
		w.rig.next()
	}
	return w.Window.Poll()
}

// Wait lets a second go by, which a paused program must not notice.
func (w riggedWindow) Wait(time.Duration) {
	w.rig.clock.Sleep(time.Second)
	w.rig.idle = w.rig.settle
}

func (r *rig) CreateDevice(settings device.Settings) (device.Driver, error) {
	r.call()
	driver, err := r.Simulator.CreateDevice(settings)
	return riggedDriver{driver, r}, err
}

func (r *rig) call() {
	if r.beforeCall != nil {
		r.beforeCall()
	}
}

type riggedDriver struct {
	device.Driver
	rig *rig
}

// after returns the real driver, once the rig has had its chance.
func (d riggedDriver) after() device.Driver {
	d.rig.call()
	return d.Driver
}

func (d riggedDriver) CreateTexture(spec render.TextureSpec, pool device.Pool) (render.Texture, error) {
	return d.after().CreateTexture(spec, pool)
}
func (d riggedDriver) UpdateTexture(from, to render.Texture) error {
	return d.after().UpdateTexture(from, to)
}
func (d riggedDriver) Begin(pass render.Pass) { d.after().Begin(pass) }
func (d riggedDriver) Clear(c color.RGBA)     { d.after().Clear(c) }
func (d riggedDriver) Draw(texture render.Texture, blend render.Blend, quads []render.Quad) {
	d.after().Draw(texture, blend, quads)
}
func (d riggedDriver) TestCooperativeLevel() error { return d.after().TestCooperativeLevel() }
func (d riggedDriver) Reset(size image.Point, fullScreen bool) error {
	return d.after().Reset(size, fullScreen)
}

func (d riggedDriver) Present() error {
	err := d.after().Present()
	if err == nil {
		d.rig.picture, _ = d.ReadPixels(nil) // nil if the rig has no pixels
	}
	return err
}

// A probe is the program of the recordings: one managed texture made in Init,
// and one of the default pool made in Restore.
type probe struct {
	confirm      func(device.Settings) bool
	fails        map[string]error // by callback
	failsOnce    bool
	leaks        device.Pool
	onInvalidate func()
	textures     map[device.Pool]render.Texture
}

func newProbe() *probe {
	return &probe{fails: map[string]error{}, textures: map[device.Pool]render.Texture{}}
}

func (p *probe) result(callback string) error {
	err := p.fails[callback]
	if p.failsOnce {
		delete(p.fails, callback)
	}
	return err
}

func (p *probe) make(callback string, d *device.Device, pool device.Pool) (err error) {
	if p.textures[pool], err = d.CreateTexture(render.TextureSpec{Name: "probe", Size: image.Pt(2, 2)}, pool); err != nil {
		return err
	}
	return p.result(callback)
}

func (p *probe) ConfirmDevice(_ device.Caps, s device.Settings) bool {
	return p.confirm == nil || p.confirm(s)
}
func (p *probe) OneTimeSceneInit(*d3dapp.Framework) error { return p.result("OneTimeSceneInit") }
func (p *probe) InitDeviceObjects(d *device.Device) error {
	return p.make("InitDeviceObjects", d, device.Managed)
}
func (p *probe) RestoreDeviceObjects(d *device.Device) error {
	return p.make("RestoreDeviceObjects", d, device.Default)
}
func (p *probe) FrameMove(_, _ time.Duration) error { return p.result("FrameMove") }
func (p *probe) Render(*device.Device) error        { return p.result("Render") }
func (p *probe) FinalCleanup() error                { return nil }

func (p *probe) InvalidateDeviceObjects() {
	if p.leaks != device.Default {
		p.textures[device.Default].Release()
	}
	if act := p.onInvalidate; act != nil {
		p.onInvalidate = nil
		act()
	}
}

func (p *probe) DeleteDeviceObjects() {
	for pool, texture := range p.textures {
		if pool != device.Managed || p.leaks != device.Managed {
			texture.Release()
		}
	}
}
