// Package check poses the exercise pass_by_pass.
package check

import (
	"fmt"
	"slices"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/examples/stack"
	"github.com/glassloop/glassloop/internal/lab/judge"
)

var requests = map[string]string{
	"pause": "Pause", "resume": "Resume", "stop": "StopAnimation", "start": "StartAnimation",
	"restart": "Restart", "end": "End", "replace B": "ReplaceScene, with a new scene",
}

// Scenario has a pause, a stop, a change of scene and a restart, which overlap in any way.
func Scenario(dice judge.Dice) judge.Puzzle {
	steps := judge.Shuffled(dice, "pause", "stop", "replace B", "restart")
	for _, pair := range [][2]string{{"pause", "resume"}, {"stop", "start"}} {
		// Only what is still in force is undone, and not always.
		from, until := slices.Index(steps, pair[0]), slices.Index(steps, "restart")
		if until < from {
			until = len(steps)
		}
		if dice.IntN(4) > 0 {
			steps = slices.Insert(steps, dice.Between(from+1, until), pair[1])
		}
	}

	story, script := "The game has launched.\n", ""
	for i, step := range append(steps, "end") {
		story += fmt.Sprintf("After pass %d it calls %s.\n", i+1, requests[step])
		script += "frames 1;" + step + ";"
	}
	log := judge.Trace(stack.Program(), app.ExitSuccess, script+"frames 1")
	return judge.Puzzle{Story: story, Calls: judge.Calls(log, "Director.mainLoop", "Scheduler.update", "Director.setNextScene",
		"GLView.swapBuffers", "AutoreleasePool.clear", "Director.restartDirector", "Director.purgeDirector")}
}
