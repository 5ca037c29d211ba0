// Package answer is a wrong answer to failed_launch: that of 3.13, which mends only the code.
package answer

import (
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
)

// WinMain runs a game from start to end. loop is its run loop.
func WinMain(delegate app.Delegate, env app.Env, loop func(*app.Application) int) (code int, err error) {
	a := app.New(delegate, env)
	started := false
	a.Run(func() int {
		started = true
		code = loop(a)
		return code
	})
	if !started {
		return app.ExitFailure, nil
	}
	return code, a.Close()
}
