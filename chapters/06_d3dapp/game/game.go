// Package game runs a game of chapters 01 to 04, unchanged, inside the D3DApp framework.
//
// The two designs meet at five points:
//
//	OneTimeSceneInit          Application.run, as far as the launch
//	RestoreDeviceObjects      make every texture from its recipe
//	Render                    Director.mainLoop
//	InvalidateDeviceObjects   release every texture
//	FinalCleanup              purge the director
//
// The engine knows nothing of pools. It can make any texture again, as it must
// on Android, so it treats them all as the default pool's.
package game

import (
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/03_mainloop/director"
	"github.com/glassloop/glassloop/chapters/04_scene/event"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/d3dapp"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/device"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/render"
)

// An App is a [d3dapp.App] made of a game's delegate.
type App struct {
	Delegate app.Delegate
	// FixedInterval keeps the framework's Interval, whatever the game asks for.
	FixedInterval bool

	framework *d3dapp.Framework
	app       *app.Application
	director  *director.Director // nil unless the launch went well
	window    window
	clock     platform.VirtualClock // the game's time is the framework's scene time
	restored  bool                  // at least once
}

// ConfirmDevice accepts any device: the engine asks only for textured quads.
func (a *App) ConfirmDevice(device.Caps, device.Settings) bool { return true }

// OneTimeSceneInit launches the game. There is no device yet, so its textures wait for Restore.
func (a *App) OneTimeSceneInit(f *d3dapp.Framework) error {
	a.framework, a.window = f, window{Window: f.Window(), device: absent{render.Discard}}
	a.app = app.New(a.Delegate, app.Env{System: &a.window, Clock: &a.clock, Trace: f.Trace})

	if a.app.Run(func() int { return app.ExitSuccess }) == app.ExitSuccess {
		if d := director.Of(a.app); d.View() != nil {
			a.director = d
			return nil
		}
		a.app.Fail(errors.New("the launch gave the director no view: call view.Open and SetView in DidFinishLaunching"))
	}
	return a.FinalCleanup()
}

// InitDeviceObjects has nothing to make.
func (a *App) InitDeviceObjects(*device.Device) error { return nil }

// RestoreDeviceObjects gives the engine the device, and has it make its textures.
func (a *App) RestoreDeviceObjects(d *device.Device) error {
	if a.director.Ended() {
		return nil
	}
	a.use(d)
	size, _ := a.window.Size()
	a.director.View().Handle(platform.Event{Kind: platform.Resized, Size: size, Framebuffer: d.Settings().Size})
	if err := a.director.Renderer().Reload(); err != nil {
		return fmt.Errorf("the game's textures: %w", err)
	}
	if a.restored {
		scene.StageOf(a.app).Events().Emit(event.RendererRecreated, nil)
	}
	a.restored = true
	return nil
}

func (a *App) use(d render.Device) {
	a.window.device = d
	a.director.SetGLDefaultValues()
}

// FrameMove only moves the game's clock: the engine updates and draws in one call.
func (a *App) FrameMove(_, elapsed time.Duration) error {
	a.clock.Sleep(elapsed)
	return nil
}

// Render runs one pass. If FrameMove was left out, that pass has a dt of zero.
func (a *App) Render(*device.Device) error {
	if a.director.Ended() {
		return nil
	}
	if a.director.MainLoop(); a.director.Ended() {
		a.framework.Quit()
	}
	if !a.FixedInterval {
		a.framework.Interval = a.app.AnimationInterval()
	}
	return nil
}

// MsgProc passes input, and news of minimising, to the game. Sizes come by way of Restore.
func (a *App) MsgProc(e platform.Event) {
	if e.Kind != platform.Resized && e.Kind != platform.CloseRequested {
		a.director.View().Handle(e)
	}
}

// InvalidateDeviceObjects takes the device away. A texture made from now on waits for Restore.
func (a *App) InvalidateDeviceObjects() {
	if !a.director.Ended() {
		a.director.Renderer().Invalidate()
		a.use(absent{render.Discard})
	}
}

// DeleteDeviceObjects has nothing left to release.
func (a *App) DeleteDeviceObjects() {}

// FinalCleanup ends the game, and returns whatever went wrong in it.
func (a *App) FinalCleanup() error {
	application := a.app
	if a.app = nil; application == nil {
		return nil
	}
	return application.Close()
}

// window is the framework's window as the engine sees it, and the system that opens it.
// The framework pumps its messages, presents its frames and closes it.
type window struct {
	platform.Window
	device render.Device
}

func (w *window) Name() string                                      { return "d3dapp" }
func (w *window) Open(platform.WindowSpec) (platform.Window, error) { return w, nil }
func (w *window) Device() render.Device                             { return w.device }
func (w *window) Poll() (platform.Event, bool)                      { return platform.Event{}, false }
func (w *window) SwapBuffers() error                                { return nil }
func (w *window) Close()                                            {}

// absent stands in for the device from Invalidate to Restore.
type absent struct{ render.Device }

func (absent) NewTexture(render.TextureSpec) (render.Texture, error) { return nil, render.ErrLost }
func (absent) ReadPixels(render.Texture) (*image.RGBA, error)        { return nil, render.ErrLost }
