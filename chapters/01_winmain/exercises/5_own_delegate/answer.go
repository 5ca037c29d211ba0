// Package answer is the exercise own_delegate. README.md has the task.
package answer

import (
	"errors"
	"image"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/platform"
)

// A Delegate is an app.Delegate for any small game.
type Delegate struct {
	Title      string
	Size       image.Point // of the window
	FirstScene func(*scene.Stage) (scene.Noder, error)
	Save       func()
}

// InitGLContextAttrs says which buffers the window needs.
func (d *Delegate) InitGLContextAttrs() platform.ContextAttrs {
	return platform.ContextAttrs{}
}

// DidFinishLaunching opens the window and runs the first scene.
func (d *Delegate) DidFinishLaunching(a *app.Application) error {
	return errors.New("DidFinishLaunching is not written yet")
}

// DidEnterBackground is called when the game can no longer be seen.
func (d *Delegate) DidEnterBackground(a *app.Application) {
}

// WillEnterForeground is called when it can be seen again.
func (d *Delegate) WillEnterForeground(a *app.Application) {
}
