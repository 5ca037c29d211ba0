package activity

import (
	"image"
	"sync/atomic"
	"time"

	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/render"
)

// A surface is what a game gets when it asks Android for a window: the screen,
// as it already is. It is both the [platform.System] and its one window.
type surface struct {
	device  render.Device
	laidOut atomic.Pointer[image.Point] // written by the UI thread
	size    image.Point
}

func (*surface) Name() string { return "android" }

// Open uses the size that the game asks for only if the view has none yet.
func (s *surface) Open(spec platform.WindowSpec) (platform.Window, error) {
	s.size = spec.Size
	if size := s.laidOut.Load(); size != nil && size.X > 0 && size.Y > 0 {
		s.size = *size
	}
	return s, nil
}

func (s *surface) Size() (window, framebuffer image.Point) { return s.size, s.size }
func (s *surface) Device() render.Device                   { return s.device }

// SwapBuffers is empty: the GL thread swaps after every onDrawFrame.
func (*surface) SwapBuffers() error { return nil }

// There is no queue to poll: input is pushed, by queued events.
func (*surface) Poll() (platform.Event, bool) { return platform.Event{}, false }
func (*surface) Wait(time.Duration)           {}
func (*surface) Post(platform.Event)          {}

// The window is the system's, and a game can neither move nor close it.
func (*surface) Center()            {}
func (*surface) Show()              {}
func (*surface) Resize(image.Point) {}
func (*surface) Minimize()          {}
func (*surface) Restore()           {}
func (*surface) Close()             {}
