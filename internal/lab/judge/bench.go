package judge

import (
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/trace"
)

// Bench returns a program for code that needs no game around it. It never opens
// a real window. It calls run with what a host would lend to an Application, and
// shows the calls that fit the patterns.
func Bench(run func(app.Env) (code int, err error), show ...string) glassloop.Program {
	return glassloop.Program{
		Host: bench(run), Show: show, Story: ";",
		Setup: func(_ *glassloop.Program, o *glassloop.Options) error {
			o.Headless = true
			return nil
		},
	}
}

type bench func(app.Env) (int, error)

func (bench) Flags(*flag.FlagSet)                                  {}
func (bench) Prepare(*glassloop.Session) ([]glassloop.Verb, error) { return nil, nil }

func (b bench) Run(s *glassloop.Session, _ glassloop.Script) (int, error) {
	return b(app.Env{System: s.System, Clock: s.Clock, Trace: s.Recorder.Thread("main")})
}

// Expect leaves the part unless the calls in the log are exactly these, each
// spelt as its name and subject. Narrow the log first, with its Match method.
func (t *T) Expect(log trace.Log, want ...string) {
	const context = 6
	calls := slices.DeleteFunc(slices.Clone(log), func(r trace.Record) bool { return r.Phase == trace.Exit })
	at := 0
	for at < min(len(calls), len(want)) && calls[at].Label() == want[at] {
		at++
	}
	expected, saw := "nothing more", "nothing more"
	if at < len(want) {
		expected = want[at]
	}
	if at < len(calls) {
		saw = calls[at].Label() + " at " + calls[at].Call.Source()
	}
	if expected == saw {
		return
	}
	text := fmt.Sprintf("expected %s, saw %s", expected, saw)
	if len(calls) > 0 {
		if frame := calls[min(at, len(calls)-1)].Frame; frame > 0 {
			text = fmt.Sprintf("frame %d: %s", frame, text)
		}
	}
	if at > 0 {
		text += "\nafter these:\n    " + strings.Join(want[max(at-context, 0):at], "\n    ")
	}
	t.Fatalf("%s", text)
}
