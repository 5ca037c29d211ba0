package glassloop

import (
	"errors"
	"image"
	"sync/atomic"
	"time"

	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/headless"
)

const windowHint = "That ran without a window. For one, put -tags gl after go run (it needs a C compiler)."

// chooseBackend sets the System and the Clock. windowSystem depends on the build.
func (s *Session) chooseBackend() error {
	s.Headless = s.Headless || s.Realtime || s.Renderer == "soft"
	system := windowSystem(s.Renderer == "none")
	switch {
	case s.Renderer == "gl" && (system == nil || system.Name() != "glfw"):
		return errors.New("-renderer gl needs a build with -tags gl")
	case s.Renderer == "gl" && s.Headless:
		return errors.New("-renderer gl needs a window, so the run cannot be headless")
	case s.Headless || system == nil:
		s.Headless, s.hint = true, !s.Headless
		system = &headless.System{Density: s.Density, NoPixels: s.Renderer == "none"}
	}
	s.System = sizedSystem{system, s.Size}

	s.Clock = &holdableClock{Clock: platform.NewRealClock()}
	if s.DT != 0 || s.Headless && !s.Realtime {
		s.Clock = &platform.VirtualClock{}
	}
	return nil
}

// sizedSystem lets -size overrule the game.
type sizedSystem struct {
	platform.System
	size image.Point
}

func (s sizedSystem) Open(spec platform.WindowSpec) (platform.Window, error) {
	if s.size != (image.Point{}) {
		spec.Size = s.size
	}
	return s.System.Open(spec)
}

// A holdableClock is the real clock, less the time that -step has spent waiting for the reader.
type holdableClock struct {
	platform.Clock
	held atomic.Int64
}

func (c *holdableClock) Now() time.Duration { return c.Clock.Now() - time.Duration(c.held.Load()) }

// holdClock stops the run's time until release is called.
func (s *Session) holdClock() (release func()) {
	c, real := s.Clock.(*holdableClock)
	if !real {
		return func() {}
	}
	began := c.Clock.Now()
	return func() { c.held.Add(int64(c.Clock.Now() - began)) }
}
