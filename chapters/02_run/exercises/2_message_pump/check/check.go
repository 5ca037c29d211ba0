// Package check poses the exercise message_pump.
package check

import (
	"fmt"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/examples/stack"
	"github.com/glassloop/glassloop/internal/lab/judge"
)

// An input is a script's step, and the messages that it puts in the queue.
type input struct{ step, messages string }

var (
	letter = input{"key w", "WM_KEYDOWN and WM_KEYUP of the letter W"}
	others = []input{
		letter,
		{"key left", "WM_KEYDOWN and WM_KEYUP of the left arrow"},
		{"tap 5 5", "WM_LBUTTONDOWN and WM_LBUTTONUP"},
		{"move 9 9", "WM_MOUSEMOVE"},
	}
	endings = []input{{"key escape", "WM_KEYDOWN and WM_KEYUP of Escape"}, {"close", "WM_CLOSE"}}
)

// Scenario is three passes with a queue after each. The last queue holds a way out.
func Scenario(dice judge.Dice) judge.Puzzle {
	queues := judge.Shuffled(dice, judge.Shuffled(dice, letter, judge.Pick(dice, others[1:]...)), judge.Shuffled(dice, others...)[:dice.IntN(3)])
	queues = append(queues, []input{judge.Pick(dice, endings...), judge.Pick(dice, others...)})

	story, script := "The queue is empty when the loop starts.\n", ""
	for i, queue := range queues {
		story += fmt.Sprintf("\nAfter pass %d it holds:\n", i+1)
		script += "frames 1;"
		for _, input := range queue {
			story += "  - " + input.messages + "\n"
			script += input.step + ";"
		}
		if len(queue) == 0 {
			story += "  - nothing\n"
		}
	}

	log := judge.Trace(glassloop.Program{Delegate: stack.Delegate{}}, app.ExitSuccess, script+"frames 9", "-loop", "2.2")
	calls := judge.Calls(log, "Director.mainLoop", "Director.end",
		"User32.Translate*", "User32.DispatchMessage", "User32.DestroyWindow", "User32.PostQuitMessage")
	return judge.Puzzle{Story: story, Calls: calls}
}
