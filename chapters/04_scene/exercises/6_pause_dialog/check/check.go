// Package check judges the exercise pause_dialog.
package check

import (
	"fmt"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/internal/lab/judge"
	"github.com/glassloop/glassloop/trace/tracetest"
)

// A session is a script that has been played, after two ordinary frames.
type session struct {
	glassloop.Result

	depth int
}

func play(t *judge.T, script string) session {
	depth, z := t.Between(3, 5), t.Between(1, 100_000)
	t.Given("a world %d nodes deep, a HUD with z = %d, and -do %q", depth, z, "frames 2; "+script)
	return session{t.Play(pausable(depth, z), "-do", "frames 2; "+script), depth}
}

func tap(t *judge.T) string { return fmt.Sprintf("tap %d %d", t.Between(1, 238), t.Between(1, 158)) }

func (s session) wantFrozen(t *judge.T, frame int) {
	tracetest.Never(t, s.Frame(frame), "Node.update world*")
	tracetest.Count(t, s.Frame(frame), "Node.update hud", 1)
}

func (s session) wantMoving(t *judge.T, frame int) {
	if moved := len(s.Frame(frame).Match("Node.update world*").Lines()); moved != s.depth {
		t.Errorf("frame %d: expected all %d nodes of the world to be updated again, saw %d", frame, s.depth, moved)
	}
}

// Parts are the facts that a right answer makes true.
var Parts = []judge.Part{
	{Name: "it veils all the scene", Run: func(t *judge.T) {
		picture := play(t, "open; frames 1").Picture
		for _, spot := range []struct {
			what        string
			x, y, green int
		}{{"the grass", 239, 0, 160}, {"the grass", 0, 159, 160}, {"the world", 95, 85, 255}, {"the HUD", 20, 140, 255}} {
			if got := int(picture.RGBAAt(spot.x, spot.y).G); got < spot.green*2/5 || got > spot.green*3/5 {
				t.Fatalf("expected %s, at the pixel %d,%d, to have half its green of %d, saw %d", spot.what, spot.x, spot.y, spot.green, got)
			}
		}
	}},
	{Name: "it freezes the world, and only the world", Run: func(t *judge.T) {
		s := play(t, "open; frames 2")
		s.wantFrozen(t, 3)
		s.wantFrozen(t, 4)
	}},
	{Name: "it swallows touches", Run: func(t *judge.T) { tracetest.Never(t, play(t, "open; frames 1; "+tap(t)), pressed.Name) }},
	{Name: "a lifted finger closes it, and nothing is left", Run: func(t *judge.T) {
		s := play(t, "open; frames 1; down 50 50; frames 1; up 50 50; frames 2; "+tap(t))
		s.wantFrozen(t, 4)
		s.wantMoving(t, 5)
		tracetest.Count(t, s.Frame(6), pressed.Name, 1)
		living := 0
		for frame := 2; frame <= 6; frame++ {
			living += len(s.Frame(frame).Match("Ref.constructor kind=node")) - len(s.Frame(frame).Match("Node.destructor").Lines())
		}
		if living != 0 {
			t.Errorf("frame 6: expected the dialog to have been destroyed, but nodes that Open made are still alive: %d", living)
		}
	}},
	{Name: "it holds through a push and a pop", Run: func(t *judge.T) {
		s := play(t, "open; frames 1; push; frames 1; pop; frames 3; "+tap(t)+"; frames 1")
		s.wantFrozen(t, 6)
		s.wantFrozen(t, 7)
		s.wantMoving(t, 8)
	}},
}
