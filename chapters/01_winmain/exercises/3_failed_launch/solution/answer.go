// Package answer solves failed_launch. A launch can fail half way, with a window
// open, so the way out is the same however far the game got.
package answer

import (
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
)

// WinMain runs a game from start to end. loop is its run loop.
func WinMain(delegate app.Delegate, env app.Env, loop func(*app.Application) int) (code int, err error) {
	a := app.New(delegate, env)
	code = a.Run(func() int { return loop(a) })
	return code, a.Close()
}
