package glthread_test

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/05_android_glthread/glthread"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/rules"
)

var sequences = flag.Int("sequences", 100, "how many random lifecycle sequences to run; the full test is 10000, with -race")

// A deadlock shows as the test's timeout, and TestMain finds a goroutine left over.
func TestRandomLifecyclesLoseNoEventAndBreakNoRule(t *testing.T) {
	for seed := range uint64(*sequences) {
		require.NoError(t, runSequence(seed), "seed %d", seed)
	}
}

// A sender queues numbered events, which check that they run once each, in order.
type sender struct {
	view   *glthread.View
	queued atomic.Int64
	ran    atomic.Int64
	wrong  atomic.Bool
}

// send queues the next event. It calls then, on the GL thread, after its check.
func (s *sender) send(then func()) {
	number := s.queued.Load() + 1
	s.view.QueueEvent("numbered", func() {
		if s.ran.Add(1) != number {
			s.wrong.Store(true)
		}
		then()
	})
	s.queued.Store(number)
}

// traced is a Renderer that records its calls, for the rules to check.
type traced struct {
	gl  *trace.Thread
	egl *glthread.EGL
}

var (
	surfaceCreated = trace.NewCall("Renderer.onSurfaceCreated", "")
	surfaceChanged = trace.NewCall("Renderer.onSurfaceChanged", "")
	drawFrame      = trace.NewCall("Renderer.onDrawFrame", "")
)

func (r traced) OnSurfaceCreated()            { r.gl.Enter(surfaceCreated, r.egl.Current()).Exit() }
func (r traced) OnSurfaceChanged(image.Point) { r.gl.Enter(surfaceChanged).Exit() }
func (r traced) OnDrawFrame()                 { r.gl.Enter(drawFrame, r.egl.Current()).Exit() }

// runSequence makes lifecycle calls in any order, legal on Android or not, while
// three goroutines and the GL thread itself queue events.
func runSequence(seed uint64) error {
	random := rand.New(rand.NewPCG(seed, 0))
	clock := &platform.VirtualClock{}
	var broken error
	recorder := trace.NewRecorder(clock.Now, rules.NewChecker(func(v rules.Violation) { broken = errors.New(v.String()) }))
	gl := recorder.Thread("gl")
	egl := glthread.NewEGL(&display{}, gl)
	view := glthread.NewView(glthread.Config{EGL: egl, Clock: clock, UI: recorder.Thread("ui"), Worker: recorder.Thread("worker")})
	view.SetRenderer(traced{gl, egl})

	senders := make([]sender, 5)
	for i := range senders {
		senders[i].view = view
	}
	ui, echo := &senders[0], &senders[1]
	var lost error
	// Whatever was queued before a handshake began has run by its return.
	handshake := func(call func()) func() {
		return func() {
			queued := make([]int64, len(senders))
			for i := range senders {
				queued[i] = senders[i].queued.Load()
			}
			call()
			for i, want := range queued {
				if ran := senders[i].ran.Load(); ran < want {
					lost = fmt.Errorf("sender %d queued %d events before a handshake, but %d ran", i, want, ran)
				}
			}
		}
	}
	resize := func() { view.SurfaceChanged(image.Pt(100*random.IntN(8), 480)) }
	calls := []func(){
		handshake(view.OnPause), handshake(view.OnResume), handshake(view.OnResume),
		handshake(view.SurfaceDestroyed), handshake(view.SurfaceCreated), handshake(view.SurfaceCreated),
		resize, resize, view.RequestRender, egl.FailCreateSurface,
		func() { view.Step(random.IntN(3)) },
		func() { view.SetRenderMode(glthread.RenderMode(random.IntN(2))) },
		func() { view.SetPreserveEGLContextOnPause(random.IntN(2) == 0) },
		func() { egl.FailSwap(glthread.ContextLost) },
		func() { egl.FailSwap(glthread.BadSurface) },
		func() { ui.send(func() { echo.send(view.RequestRender) }) },
	}

	// Each call lets every worker queue a few events, so that they overlap it.
	const length = 24
	var workers sync.WaitGroup
	turns := make(chan struct{}, 3*length)
	for i := 2; i < len(senders); i++ {
		workers.Go(func() {
			for range turns {
				senders[i].send(func() {})
				runtime.Gosched()
				senders[i].send(func() {})
			}
		})
	}
	for range length {
		for range 3 {
			turns <- struct{}{}
		}
		calls[random.IntN(len(calls))]()
	}
	close(turns)
	if seed%2 == 0 { // an orderly exit; the other half races the workers
		workers.Wait()
		handshake(view.OnPause)()
	}
	view.OnDetachedFromWindow()
	workers.Wait()

	for i := range senders {
		if senders[i].wrong.Load() {
			return fmt.Errorf("an event of sender %d ran out of order, or twice", i)
		}
	}
	return errors.Join(lost, broken)
}
