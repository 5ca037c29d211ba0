package glthread_test

import (
	"image"
	"runtime"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/05_android_glthread/glthread"
)

func TestAnEndlessEventStarvesNeitherFramesNorAPause(t *testing.T) {
	r := drawing(t)
	runs := 0
	var endless func()
	endless = func() {
		runs++
		r.QueueEvent("endless", endless)
	}
	r.QueueEvent("endless", endless)

	assert.Equal(t, 10, r.Step(10))
	assert.Equal(t, 10, runs)
	r.OnPause()
	assert.Zero(t, r.Step(10))
}

func TestNoFrameComesBetweenPauseAfterAndItsEvent(t *testing.T) {
	r := drawing(t)
	r.Release()
	for range 100 {
		var atEvent int
		r.PauseAfter("last", func() { atEvent = r.frames })
		require.Equal(t, atEvent, r.frames)
		r.OnResume()
	}
}

func TestAResizeDuringASwapWaitsForItsOwnFrame(t *testing.T) {
	r := drawing(t)
	r.SetRenderMode(glthread.WhenDirty)
	r.RequestRender()
	swapping := make(chan struct{})
	r.display.present = func() {
		r.display.present = nil
		close(swapping)
		for !glthread.IsAwaited(r.View) {
			runtime.Gosched()
		}
	}
	r.Release()
	<-swapping

	r.SurfaceChanged(portrait)
	assert.Equal(t, portrait, r.drawnAt)
}

func TestALostFrameIsDrawnAgainEvenWhenNobodyAsks(t *testing.T) {
	r := drawing(t)
	r.SetRenderMode(glthread.WhenDirty)
	r.egl.FailSwap(glthread.ContextLost)
	r.RequestRender()

	assert.Equal(t, 2, r.Step(10))
	assert.Equal(t, 2, r.contexts)
}

func TestASurfaceWithNoAreaGetsNoFrames(t *testing.T) {
	r := drawing(t)
	for _, size := range []image.Point{{}, {800, 0}, {-1, 480}} {
		r.SurfaceChanged(size)
		assert.Zero(t, r.Step(3))
	}
	r.SurfaceChanged(portrait)
	assert.Equal(t, portrait, r.drawnAt)
}

func TestAHandshakeOnTheGLThreadIsRefusedRatherThanWaitingForItself(t *testing.T) {
	r := drawing(t)
	var err error
	r.QueueEvent("pause", func() { err = panicOf(r.OnPause) })
	r.Step(1)

	require.ErrorIs(t, err, glthread.ErrWrongThread)
	assert.ErrorContains(t, err, "the gl thread")
}

func TestOnlyTheGLThreadPassesTheGuard(t *testing.T) {
	r := drawing(t)
	use := func() error { return panicOf(func() { r.MustBeGL(`sprite "ship"`) }) }
	got := make(chan error, 1)

	r.QueueEvent("use", func() { got <- use() })
	r.Step(1)
	require.NoError(t, <-got)

	go func() { got <- use() }()
	require.ErrorContains(t, <-got, "a worker goroutine")

	assert.Regexp(t, `(?s)sprite "ship".*the ui thread.*queueEvent`, use())
}

func TestQueueingAndDrawingAllocateNothing(t *testing.T) {
	r := drawing(t)
	pass := func() {
		r.QueueEvent("nothing", func() {})
		r.Step(1)
	}
	pass()
	assert.Zero(t, testing.AllocsPerRun(50, pass))
}

// The time is for one event, queued and run, with so many to a frame.
func BenchmarkQueueEvent(b *testing.B) {
	for _, perFrame := range []int{1_000, 10_000, 100_000} {
		b.Run(strconv.Itoa(perFrame), func(b *testing.B) {
			r := drawing(b)
			b.ReportAllocs()
			for n := 1; b.Loop(); n++ {
				r.QueueEvent("nothing", func() {})
				if n%perFrame == 0 {
					r.Step(1)
				}
			}
		})
	}
}

func BenchmarkMustBeGL(b *testing.B) {
	r := drawing(b)
	r.QueueEvent("guard", func() {
		for range b.N {
			r.MustBeGL("node")
		}
	})
	b.ResetTimer()
	r.Step(1)
}
