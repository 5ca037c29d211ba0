// Package check judges the exercise failed_launch.
package check

import (
	"errors"
	"fmt"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	answer "github.com/glassloop/glassloop/chapters/01_winmain/exercises/3_failed_launch"
	"github.com/glassloop/glassloop/internal/lab/judge"
	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/tracetest"
)

// An ending is what came of one call of WinMain.
type ending struct {
	trace.Log

	game *game
	code int
	err  error
}

func play(t *judge.T, failIn string) ending {
	end := ending{game: &game{failIn: failIn, cause: fmt.Errorf("fault %d", t.IntN(1000)), code: judge.Pick(t.Dice, 0, 0, 3, 7)}}
	t.Given("-fail %s, and a loop that would return %d", failIn, end.game.code)
	end.Log = t.Play(judge.Bench(func(env app.Env) (int, error) {
		end.code, end.err = answer.WinMain(end.game, env, end.game.loop)
		return 0, nil
	})).Log
	return end
}

func (end ending) wantCode(t *judge.T, want int) {
	if end.code != want {
		t.Errorf("expected WinMain to return the code %d, saw %d", want, end.code)
	}
}

func (end ending) wantClosed(t *judge.T) {
	tracetest.InOrder(t, end, "GLView.initWithRect", "exit Application.run", "Application.destructor", "GLView.destructor")
	tracetest.Count(t, end, "Application.destructor", 1)
}

// Parts are the facts that a right answer makes true.
var Parts = []judge.Part{
	{Name: "a good run returns the loop's code, and closes", Guard: true, Run: func(t *judge.T) {
		end := play(t, "never")
		end.wantCode(t, end.game.code)
		end.wantClosed(t)
		if end.err != nil {
			t.Errorf("expected no error, saw %q", end.err)
		}
	}},
	{Name: "a failed launch returns code 1", Run: func(t *judge.T) { play(t, "launch").wantCode(t, app.ExitFailure) }},
	{Name: "a failed launch closes what it opened", Run: func(t *judge.T) { play(t, "launch").wantClosed(t) }},
	{Name: "a failed launch says why", Run: func(t *judge.T) {
		if end := play(t, "launch"); !errors.Is(end.err, end.game.cause) {
			t.Errorf("expected an error that wraps the delegate's, saw %v", end.err)
		}
	}},
	{Name: "a failure in the game returns code 1, and says why", Run: func(t *judge.T) {
		end := play(t, "game")
		end.wantCode(t, app.ExitFailure)
		if !errors.Is(end.err, end.game.cause) {
			t.Errorf("expected an error that wraps the game's, saw %v", end.err)
		}
	}},
}
