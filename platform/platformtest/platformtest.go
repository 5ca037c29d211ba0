// Package platformtest holds a [platform.System] to its contract, so that a run
// loop that is right on one backend is right on all.
//
// A real window also gets events that nobody asked for, such as focus and
// exposure. So each check looks only at the kinds of event that it causes.
package platformtest

import (
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/render"
)

var spec = platform.WindowSpec{
	Title:   "platformtest",
	Size:    image.Pt(320, 200),
	Context: platform.ContextAttrs{Red: 8, Green: 8, Blue: 8, Alpha: 8, Depth: 24, Stencil: 8},
}

// Run checks system, whose windows must have real pixels. It opens and uses
// them on the caller's goroutine only, which may thus be the main thread.
func Run(t *testing.T, system platform.System) {
	t.Helper()
	assert.NotEmpty(t, system.Name())
	subtest(t, "an impossible size is refused", func(t *testing.T) {
		for _, size := range []image.Point{{0, 100}, {100, -1}, {render.MaxSize + 1, 100}} {
			_, err := system.Open(platform.WindowSpec{Size: size})
			assert.Error(t, err, "size %v", size)
		}
	})
	for _, check := range checks {
		subtest(t, check.name, func(t *testing.T) {
			window, err := system.Open(spec)
			if assert.NoError(t, err) {
				defer window.Close()
				check.run(t, window)
			}
		})
	}
}

// subtest is t.Run, except that body stays on this goroutine. So body must not
// call FailNow, as package require does.
func subtest(t *testing.T, name string, body func(t *testing.T)) {
	started, finished := make(chan *testing.T), make(chan struct{})
	go func() {
		defer close(started)
		t.Run(name, func(t *testing.T) {
			started <- t
			<-finished
		})
	}()
	for t := range started { // once, or never if -run leaves this subtest out
		body(t)
		close(finished)
	}
}

// Drain empties a window's queue and returns its events of the given kinds.
func Drain(window platform.Window, kinds ...platform.EventKind) []platform.Event {
	var events []platform.Event
	for event, ok := window.Poll(); ok; event, ok = window.Poll() {
		if slices.Contains(kinds, event.Kind) {
			events = append(events, event)
		}
	}
	return events
}
