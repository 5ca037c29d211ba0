package script

import (
	"context"
	"image"
	"time"

	"github.com/glassloop/glassloop/platform"
)

// System returns a system whose window the driver plays on.
func (d *Driver) System(inner platform.System) platform.System { return drivenSystem{inner, d} }

type drivenSystem struct {
	platform.System
	driver *Driver
}

func (s drivenSystem) Open(spec platform.WindowSpec) (platform.Window, error) {
	window, err := s.System.Open(spec)
	if err != nil {
		return nil, err
	}
	return s.driver.Wrap(window), nil
}

// Wrap returns the window that the program should use in this one's stead.
func (d *Driver) Wrap(window platform.Window) platform.Window {
	d.window, d.release = window, context.AfterFunc(d.Context, func() {
		window.Post(platform.Event{Kind: platform.CloseRequested})
	})
	read := func() (*image.RGBA, error) { return window.Device().ReadPixels(nil) }
	return drivenWindow{window, d, read}
}

// CloseWindow closes the window, if one was opened. A host defers it, so that a panic leaves none behind.
func (d *Driver) CloseWindow() {
	if d.window != nil {
		d.release()
		d.stopped = true
		d.window.Close()
	}
}

type drivenWindow struct {
	platform.Window
	driver *Driver
	read   func() (*image.RGBA, error)
}

func (w drivenWindow) Poll() (platform.Event, bool) {
	d := w.driver
	event, ok := w.Window.Poll()
	// A message pump looks behind a key for its character before it handles the
	// key. A step played then would overtake it.
	for !ok && (!d.Pumped || !d.keyDown) && d.advance() {
		event, ok = w.Window.Poll()
	}
	if d.keyDown = ok && event.Kind == platform.KeyPressed; d.keyDown && !event.Repeat {
		d.pressed = append(d.pressed, d.Keys[event.Key]...)
	}
	return event, ok
}

func (w drivenWindow) Wait(limit time.Duration) { w.driver.wait(limit) }

func (w drivenWindow) SwapBuffers() error {
	w.driver.Camera.Capture(w.read)
	return w.Window.SwapBuffers()
}

func (w drivenWindow) Close() { w.driver.CloseWindow() }
