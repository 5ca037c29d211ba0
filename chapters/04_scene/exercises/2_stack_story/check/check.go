// Package check poses the exercise stack_story.
package check

import (
	"fmt"
	"strings"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/examples/stack"
	"github.com/glassloop/glassloop/internal/lab/judge"
)

// A move is one numbered step, as a script and in words. X and Y stand for new scenes.
type move struct{ script, words string }

var (
	push = []move{{"push X", "It pushes sceneX."}, {"push X fade 0.1", "It pushes sceneX, with a fade."}}
	swap = []move{{"replace X", "It replaces the top scene with sceneX."}, {"replace X fade 0.1", "It replaces the top scene with sceneX, with a fade."}}
	both = []move{
		{"push X; pop", "It pushes sceneX and, before the next frame, pops."},
		{"replace X; push Y; pop", "It replaces the top scene with sceneX, pushes sceneY and pops, all before the next frame."},
	}
	back = []move{{"pop", "It pops."}, {"pop-to-root", "It pops to the root."}}
)

// Scenario has a push and a replace, one of them with a fade, and then a way back.
func Scenario(dice judge.Dice) judge.Puzzle {
	faded := dice.IntN(2)
	moves := judge.Shuffled(dice, push[0], push[faded], swap[1-faded], judge.Pick(dice, both...))
	moves = append(moves, judge.Pick(dice, back...), move{"close", "The user closes the window."})

	story, script, next := "", "", 'B'
	for i, m := range moves {
		names := strings.NewReplacer("X", string(next), "Y", string(next+1))
		next += rune(strings.Count(m.script, "X") + strings.Count(m.script, "Y"))
		story += fmt.Sprintf("%d. %s\n", i+1, names.Replace(m.words))
		script += "frames 15;" + names.Replace(m.script) + ";"
	}
	return judge.Puzzle{Story: story, Calls: judge.Calls(judge.Trace(stack.Program(), app.ExitSuccess, script), "Node.on* scene?", "Node.cleanup scene?")}
}
