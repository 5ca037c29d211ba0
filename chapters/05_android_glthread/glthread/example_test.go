package glthread_test

import (
	"fmt"
	"image"

	"github.com/glassloop/glassloop/chapters/05_android_glthread/glthread"
	"github.com/glassloop/glassloop/platform"
)

type narrator struct{}

func (narrator) OnSurfaceCreated()                 { fmt.Println("a new context: load the textures") }
func (narrator) OnSurfaceChanged(size image.Point) { fmt.Println("a new surface:", size) }
func (narrator) OnDrawFrame()                      { fmt.Println("a frame") }

// A phone call pauses the view. By default that costs the context, so the
// renderer must load its textures again.
func Example() {
	view := glthread.NewView(glthread.Config{EGL: glthread.NewEGL(&display{}, nil), Clock: &platform.VirtualClock{}})
	view.Hold() // the threads take turns, so the output is the same each time
	view.SetRenderer(narrator{})
	view.SurfaceCreated()
	view.SurfaceChanged(image.Pt(800, 480))
	view.Step(1)

	view.QueueEvent("save", func() { fmt.Println("an event: save the game") })
	view.OnPause()
	fmt.Println("the phone rings")
	view.OnResume()
	view.OnDetachedFromWindow()
	// Output:
	// a new context: load the textures
	// a new surface: (800,480)
	// a frame
	// an event: save the game
	// the phone rings
	// a new context: load the textures
	// a new surface: (800,480)
	// a frame
}
