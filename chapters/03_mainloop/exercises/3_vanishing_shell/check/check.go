// Package check judges the exercise vanishing_shell.
package check

import (
	"slices"
	"strings"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/internal/lab/judge"
	"github.com/glassloop/glassloop/trace/tracetest"
)

// A salvo is a plan that has been played.
type salvo struct {
	glassloop.Result

	steps []string
}

// play puts a few waits in place of each dash. A leak at the exit does not fail
// it, so that each part judges only its own case.
func play(t *judge.T, outline string) salvo {
	var s salvo
	for step := range strings.FieldsSeq(outline) {
		if step == "-" {
			s.steps = append(s.steps, slices.Repeat([]string{"wait"}, t.Between(1, 3))...)
		} else {
			s.steps = append(s.steps, step)
		}
	}
	plan := strings.Join(s.steps, " ")
	t.Given("-plan %q", plan)
	s.Result = glassloop.Play(follow(&plan), "-quiet", "-renderer", "none")
	if s.Code != 0 && !strings.Contains(s.Stderr, "still alive at exit") {
		_, why, _ := strings.Cut(s.Stderr, ": ")
		t.Fatalf("%s", why)
	}
	return s
}

// frameOf returns the frame of the last such step.
func (s salvo) frameOf(step string) (frame int) {
	for _, r := range s.Match(act.Name + " " + step) {
		frame = r.Frame
	}
	return frame
}

func (s salvo) wantDeath(t *judge.T, shell, step string) {
	frame, deaths := s.frameOf(step), s.Match("Node.destructor "+shell)
	if len(deaths) == 0 {
		t.Fatalf("frame %d: expected %s to be destroyed by %q, but it never was: somebody still owns it", frame, shell, step)
	}
	if deaths[0].Frame != frame {
		t.Fatalf("frame %d: expected %s to be destroyed by %q, saw it destroyed in frame %d", frame, shell, step, deaths[0].Frame)
	}
}

// Parts are the facts that a right answer makes true.
var Parts = []judge.Part{
	{Name: "an empty cannon fires nothing", Guard: true, Run: func(t *judge.T) {
		tracetest.Never(t, play(t, "fire - scrap -"), "Node.draw shell*")
	}},
	{Name: "a loaded shell waits, unseen, until it is fired", Run: func(t *judge.T) {
		s := play(t, "load - fire fire - scrap -")
		tracetest.InOrder(t, s, "Game.act scrap", "Node.draw shell1")
		if drawn, fired := s.Match("Node.draw shell1"), s.frameOf("fire")-1; len(drawn) > 0 && drawn[0].Frame != fired {
			t.Errorf("expected shell1 to be drawn first in frame %d, when it is fired, saw it first in frame %d", fired, drawn[0].Frame)
		}
	}},
	{Name: "a fired shell dies when it is removed", Run: func(t *judge.T) { play(t, "load - fire - hit -").wantDeath(t, "shell1", "hit") }},
	{Name: "a replaced shell dies when it is replaced", Run: func(t *judge.T) {
		s := play(t, "load - load - fire -")
		s.wantDeath(t, "shell1", "load")
		tracetest.InOrder(t, s, "Game.act fire", "Node.draw shell2")
	}},
	{Name: "a loaded shell dies with the cannon", Run: func(t *judge.T) { play(t, "load - scrap -").wantDeath(t, "shell1", "scrap") }},
}
