package glthread_test

import (
	"image"
	"runtime"
	"testing"

	"go.uber.org/goleak"

	"github.com/glassloop/glassloop/chapters/05_android_glthread/glthread"
	"github.com/glassloop/glassloop/platform"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var landscape, portrait = image.Pt(800, 480), image.Pt(480, 800)

// display shows nothing, and calls present, if it is set, at each swap.
type display struct{ present func() }

func (*display) Attach()     {}
func (*display) Detach()     {}
func (*display) Lose()       {}
func (*display) AwaitVsync() { runtime.Gosched() }

func (d *display) Present() glthread.Result {
	if d.present != nil {
		d.present()
	}
	return glthread.Success
}

// counter is a Renderer that counts its calls.
type counter struct {
	contexts, frames int
	size, drawnAt    image.Point
}

func (c *counter) OnSurfaceCreated()                 { c.contexts++ }
func (c *counter) OnSurfaceChanged(size image.Point) { c.size = size }
func (c *counter) OnDrawFrame()                      { c.frames, c.drawnAt = c.frames+1, c.size }

type rig struct {
	*glthread.View
	*counter
	egl     *glthread.EGL
	display *display
}

// drawing returns an untraced, held view that has drawn its first frame.
func drawing(t testing.TB) rig {
	r := rig{counter: &counter{}, display: &display{}}
	r.egl = glthread.NewEGL(r.display, nil)
	r.View = glthread.NewView(glthread.Config{EGL: r.egl, Clock: &platform.VirtualClock{}})
	r.Hold()
	r.SetRenderer(r.counter)
	r.SurfaceCreated()
	r.SurfaceChanged(landscape)
	r.Step(1)
	t.Cleanup(r.OnDetachedFromWindow)
	return r
}

// panicOf returns the error that f panics with, or nil.
func panicOf(f func()) (err error) {
	defer func() { err, _ = recover().(error) }()
	f()
	return nil
}
