//go:build gl

package glfw_test

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/glfw"
	"github.com/glassloop/glassloop/platform/platformtest"
	"github.com/glassloop/glassloop/render"
)

func init() { runtime.LockOSThread() }

func TestMain(m *testing.M) { platformtest.Main(m) }

// withWindow runs test on the main thread, with a window named after it.
func withWindow(t *testing.T, system glfw.System, test func(window *glfw.Window)) {
	platformtest.OnMain(func() {
		window, err := system.Open(platform.WindowSpec{Title: t.Name(), Size: image.Pt(320, 200)})
		if assert.NoError(t, err) {
			defer window.Close()
			test(window.(*glfw.Window))
		}
	})
}

func TestWindowsKeepTheContract(t *testing.T) {
	platformtest.OnMain(func() { platformtest.Run(t, glfw.System{}) })
}

func TestNoPixelsDiscardsTheDrawing(t *testing.T) {
	withWindow(t, glfw.System{NoPixels: true}, func(window *glfw.Window) {
		window.Resize(image.Point{})
		assert.Equal(t, render.Discard, window.Device())
		assert.NoError(t, window.SwapBuffers())
	})
}

func TestAWindowOutlivesAnother(t *testing.T) {
	withWindow(t, glfw.System{}, func(window *glfw.Window) {
		other, err := glfw.System{}.Open(platform.WindowSpec{Size: image.Pt(64, 64)})
		if assert.NoError(t, err) {
			other.Close()
		}
		window.MakeCurrent()
		assert.NoError(t, window.SwapBuffers())
	})
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	withWindow(t, glfw.System{}, func(window *glfw.Window) {
		assert.Zero(t, testing.AllocsPerRun(20, func() {
			platformtest.Drain(window)
			window.Size()
			assert.NoError(t, window.SwapBuffers())
		}))
	})
}

func TestASecondThreadDrawsWhileTheMainOneResizes(t *testing.T) {
	withWindow(t, glfw.System{}, func(window *glfw.Window) {
		window.Show()
		window.DetachCurrent()
		assert.ErrorContains(t, window.SwapBuffers(), "MakeCurrent")

		stop, last := make(chan struct{}), make(chan *image.RGBA)
		go func() { last <- drawUntil(t, window, stop) }()
		for i := range 20 {
			window.Resize(image.Pt(200+10*i, 300-5*i))
			platformtest.Drain(window)
		}
		close(stop)

		_, size := window.Size()
		if picture := <-last; assert.NotNil(t, picture) {
			assert.Equal(t, size, picture.Rect.Size())
			assert.Equal(t, teal, picture.RGBAAt(size.X-1, size.Y-1))
		}
	})
}

var teal = color.RGBA{G: 128, B: 128, A: 255}

// drawUntil draws frames on its own thread, and returns the one after stop.
func drawUntil(t *testing.T, window *glfw.Window, stop <-chan struct{}) *image.RGBA {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	window.MakeCurrent()
	defer window.DetachCurrent()

	device := window.Device()
	for stopped := false; !stopped; {
		select {
		case <-stop:
			stopped = true
		default:
		}
		device.Begin(render.Pass{})
		device.Clear(teal)
		assert.NoError(t, window.SwapBuffers())
	}
	picture, err := device.ReadPixels(nil)
	assert.NoError(t, err)
	return picture
}

// The smallest run loop: wait, handle what came, draw. A real program runs it
// straight from main, and leaves the close request to its user.
func Example() {
	platformtest.OnMain(func() {
		window, err := glfw.System{}.Open(platform.WindowSpec{Title: "Example", Size: image.Pt(480, 320)})
		if err != nil {
			log.Print(err)
			return
		}
		defer window.Close()
		window.Show()
		window.Post(platform.Event{Kind: platform.CloseRequested})

		for open := true; open && err == nil; {
			window.Wait(platform.Forever)
			for event, ok := window.Poll(); ok; event, ok = window.Poll() {
				open = open && event.Kind != platform.CloseRequested
			}
			window.Device().Begin(render.Pass{})
			window.Device().Clear(teal)
			err = window.SwapBuffers()
		}
		fmt.Println("closed:", err)
	})
	// Output: closed: <nil>
}
