package check

import (
	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	answer "github.com/glassloop/glassloop/chapters/01_winmain/exercises/4_double_music"
	"github.com/glassloop/glassloop/internal/lab/judge"
	"github.com/glassloop/glassloop/trace"
)

// launch stands, in a list of messages, for the end of the game's launch.
const launch answer.Size = "launch"

var (
	launched = trace.NewCall("Game.launched", "The game is ready, and starts its music.")
	onSize   = trace.NewCall("WM_SIZE", "Windows says what the window is now, whatever it was before.")
	hidden   = trace.NewCall("Game.didEnterBackground", "The game stops a tune.")
	shown    = trace.NewCall("Game.willEnterForeground", "The game starts a tune.")
)

// A jukebox is a game that counts the tunes that it is playing.
type jukebox struct {
	trace *trace.Thread
	tunes int
}

func (j *jukebox) DidEnterBackground() {
	j.tunes--
	j.trace.Mark(hidden, trace.Int("tunes", j.tunes))
}

func (j *jukebox) WillEnterForeground() {
	j.tunes++
	j.trace.Mark(shown, trace.Int("tunes", j.tunes))
}

// send returns a program that sends these messages to the answer's Window.
func send(messages ...answer.Size) glassloop.Program {
	return judge.Bench(func(env app.Env) (int, error) {
		game := &jukebox{trace: env.Trace}
		window := &answer.Window{Game: game}
		for _, message := range messages {
			if message == launch {
				game.tunes++
				env.Trace.Mark(launched, trace.Int("tunes", game.tunes))
				window.Launched()
				continue
			}
			span := env.Trace.EnterOn(onSize, trace.Subject{Name: string(message)})
			window.OnSize(message)
			span.Exit()
		}
		return app.ExitSuccess, nil
	}, "*")
}

// Program is an ordinary session: the window appears, and is resized, put away and brought back.
func Program() glassloop.Program {
	return send(answer.Restored, launch, answer.Restored, answer.Minimized, answer.Restored,
		answer.Maximized, answer.Minimized, answer.Minimized, answer.Maximized)
}
