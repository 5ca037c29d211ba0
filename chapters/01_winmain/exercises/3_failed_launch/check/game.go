package check

import (
	"errors"
	"flag"
	"image"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	answer "github.com/glassloop/glassloop/chapters/01_winmain/exercises/3_failed_launch"
	"github.com/glassloop/glassloop/chapters/02_run/view"
	"github.com/glassloop/glassloop/chapters/03_mainloop/director"
	"github.com/glassloop/glassloop/internal/lab/judge"
)

// A game opens a window, and may then fail.
type game struct {
	glassloop.Game

	failIn string // "launch", "game", or neither
	cause  error
	code   int // what its loop returns
}

func (g *game) DidFinishLaunching(a *app.Application) error {
	v, err := view.Open(a, "failed_launch", image.Pt(64, 64))
	if err != nil {
		return err
	}
	director.Of(a).SetView(v)
	if g.failIn == "launch" {
		return g.cause
	}
	return nil
}

func (g *game) loop(a *app.Application) int {
	d := director.Of(a)
	d.MainLoop()
	if g.failIn == "game" {
		a.Fail(g.cause)
	}
	d.End()
	d.MainLoop()
	return g.code
}

// Program runs the game through the answer's WinMain.
func Program() glassloop.Program {
	g := &game{failIn: "never", cause: errors.New("the saved game is damaged")}
	p := judge.Bench(func(env app.Env) (int, error) { return answer.WinMain(g, env, g.loop) },
		"Application.*", "AppDelegate.*", "GLView.initWithRect", "GLView.destructor", "Director.mainLoop", "Director.purgeDirector")
	p.Flags = func(flags *flag.FlagSet) {
		glassloop.Choose(flags, "fail", "where the game fails", &g.failIn, "never", "launch", "game")
	}
	return p
}
