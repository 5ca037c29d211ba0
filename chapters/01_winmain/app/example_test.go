package app_test

import (
	"fmt"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/platform"
)

type talker struct{}

func (talker) InitGLContextAttrs() platform.ContextAttrs {
	fmt.Println("game: any buffers will do")
	return platform.ContextAttrs{}
}

func (talker) DidFinishLaunching(*app.Application) error {
	fmt.Println("game: launched")
	return nil
}

func (talker) DidEnterBackground(*app.Application)  { fmt.Println("game: hidden") }
func (talker) WillEnterForeground(*app.Application) { fmt.Println("game: back") }

// The entry point never calls the game. It calls Run, and Run does.
func Example() {
	a := app.New(talker{}, app.Env{})
	code := a.Run(func() int {
		fmt.Println("loop: the user minimises the window, restores it and closes it")
		a.EnterBackground()
		a.EnterForeground()
		return app.ExitSuccess
	})
	fmt.Println("exit code", code, "error", a.Close())
	// Output:
	// game: any buffers will do
	// game: launched
	// loop: the user minimises the window, restores it and closes it
	// game: hidden
	// game: back
	// exit code 0 error <nil>
}
