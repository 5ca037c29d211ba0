package glassloop

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/headless"
)

const windowHint = "That ran without a window. For one, put -tags gl after go run (it needs a C compiler)."

// chooseBackend sets the System and the Clock. windowSystem depends on the build.
func (s *Session) chooseBackend() error {
	s.Headless = s.Headless || s.Realtime || s.Density != 0 || s.Renderer == "soft"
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
	s.System = sizedSystem{system, &s.Options}

	switch {
	case s.DT != 0 || s.Headless && !s.Realtime:
		s.Clock = &platform.VirtualClock{}
	case s.step:
		s.Clock = &holdableClock{Clock: platform.NewRealClock()}
	default:
		s.Clock = platform.NewRealClock()
	}
	return nil
}

// sizedSystem lets -size overrule the game.
type sizedSystem struct {
	platform.System
	options *Options
}

func (s sizedSystem) Open(spec platform.WindowSpec) (platform.Window, error) {
	spec.Size = cmp.Or(s.options.Size, spec.Size)
	if err := s.options.checkDensity(spec.Size); err != nil {
		return nil, err
	}
	window, err := s.System.Open(spec)
	if err != nil && !s.options.Headless {
		return nil, fmt.Errorf("%w; with -headless it runs without one", err)
	}
	return window, err
}

// watchable returns the clock for a host that paces itself on the run's own.
func (s *Session) watchable() platform.Clock {
	if s.Virtual() && !s.Headless {
		return watchableClock{s.Clock, platform.NewRealClock()}
	}
	return s.Clock
}

// watchableClock keeps a virtual run in a real window slow enough to watch.
type watchableClock struct {
	platform.Clock
	real platform.Clock
}

func (c watchableClock) Sleep(d time.Duration) {
	c.Clock.Sleep(d)
	c.real.Sleep(app.DefaultInterval)
}

// A holdableClock is the real clock, less the time that -step has spent waiting for the reader.
type holdableClock struct {
	platform.Clock

	mu       sync.Mutex
	held     bool
	at, lost time.Duration // when the hold began, and the length of those before it
}

func (c *holdableClock) Now() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held {
		return c.at - c.lost // other threads run on, and must not see time go back afterwards
	}
	return c.Clock.Now() - c.lost
}

func (c *holdableClock) hold(held bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.Clock.Now()
	if c.held {
		c.lost += now - c.at
	}
	c.held, c.at = held, now
}

// holdClock stops the run's time until release is called.
func (s *Session) holdClock() (release func()) {
	c, running := s.Clock.(*holdableClock)
	if !running {
		return func() {}
	}
	c.hold(true)
	return func() { c.hold(false) }
}
