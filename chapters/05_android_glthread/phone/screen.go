package phone

import (
	"errors"
	"time"

	"github.com/glassloop/glassloop/chapters/05_android_glthread/glthread"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/render"
)

// A screen is a window as EGL sees it: a [glthread.Display].
type screen struct {
	window  platform.Window
	owner   contextOwner // nil if the window has no context
	clock   platform.Clock
	refresh time.Duration
	vsync   time.Duration // when the last frame will have been shown
	failed  func(error)
	lost    bool
}

// A contextOwner is a window whose context is current on one thread at a time.
type contextOwner interface {
	MakeCurrent()
	DetachCurrent()
}

func (s *screen) Attach() {
	if s.owner != nil {
		s.owner.MakeCurrent()
	}
}

func (s *screen) Detach() {
	if s.owner != nil {
		s.owner.DetachCurrent()
	}
}

func (s *screen) Lose() {
	if device, ok := s.window.Device().(interface{ Lose() }); ok {
		device.Lose()
	}
}

// Present shows the frame. The vsync is the clock's, not the monitor's, so that
// it is the same in a window and without one.
func (s *screen) Present() glthread.Result {
	s.vsync = (s.clock.Now()/s.refresh + 1) * s.refresh
	switch err := s.window.SwapBuffers(); {
	case errors.Is(err, render.ErrLost):
		s.lost = true // a Direct3D window says this until its device is back
	case err != nil:
		s.failed(err)
		return glthread.BadSurface
	case s.lost:
		s.lost = false
		return glthread.ContextLost
	}
	return glthread.Success
}

func (s *screen) AwaitVsync() {
	if left := s.vsync - s.clock.Now(); left > 0 {
		s.clock.Sleep(left)
	}
}
