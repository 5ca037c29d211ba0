// Package check judges the exercise counted_pause.
package check

import (
	"fmt"
	"strings"
	"time"

	"github.com/glassloop/glassloop/internal/lab/judge"
)

const maxUpdates = 5

// A ledger works out from the script alone what the timer should say.
type ledger struct {
	pauses int
	frozen bool
	owed   time.Duration
}

func (l *ledger) step(text string) {
	switch verb, seconds, _ := strings.Cut(text, " "); verb {
	case "wait":
		if length, _ := time.ParseDuration(seconds + "s"); l.pauses == 0 && !l.frozen {
			l.owed += length
		}
	case "pause":
		l.pauses++
	case "unpause":
		l.pauses = max(l.pauses-1, 0)
	case "freeze", "unfreeze":
		l.frozen = verb == "freeze"
	case "step":
		l.frozen, l.owed = true, l.owed+tick
	}
}

// play plays a script in which "short" stands for a wait of one to two ticks, and "long" for one of seconds.
func play(t *judge.T, script string) {
	steps := strings.Fields(script)
	for i, step := range steps {
		switch step {
		case "short":
			steps[i] = fmt.Sprintf("wait 0.0%d", t.Between(27, 33))
		case "long":
			steps[i] = fmt.Sprintf("wait %d.0%d", t.Between(1, 90), t.Between(11, 19))
		}
	}
	var l ledger
	for i, moment := range judge.Moments(t.Perform(Program(), steps).Log)[1:] {
		l.step(moment.Step)
		where := fmt.Sprintf("step %d, %q", i+1, moment.Step)
		for _, r := range moment.Match(active.Name) {
			if r.Subject != result(l.pauses == 0) {
				t.Fatalf("%s: Active returned %s, and the number of reasons to pause is %d", where, r.Subject.Name, l.pauses)
			}
		}
		for _, r := range moment.Match(updates.Name) {
			if want := min(int(l.owed/tick), maxUpdates); r.Subject != result(want) {
				t.Fatalf("%s: Updates returned %s, not %d: %v of game time is owed, at %v a tick", where, r.Subject.Name, want, l.owed, tick)
			}
			l.owed %= tick
		}
	}
}

func plays(scripts ...string) func(*judge.T) {
	return func(t *judge.T) {
		for _, script := range scripts {
			play(t, script)
		}
	}
}

// Parts are the facts that a right answer makes true.
var Parts = []judge.Part{
	{Name: "whole ticks become updates, and the rest is kept", Run: plays("frame short frame frame short frame short frame short short frame")},
	{Name: "a stall is not paid back", Run: plays("short frame long frame frame short frame short frame")},
	{Name: "paused time does not count, and all other time does", Run: plays("short pause long unpause short frame pause long frame unpause short frame")},
	{Name: "pauses are counted, and never below zero", Run: plays(
		"pause pause long unpause long frame unpause short frame", "short unpause short frame pause long frame unpause short frame")},
	{Name: "freezing is a switch, and a step is one tick", Run: plays(
		"short freeze long freeze frame step long frame step step frame unfreeze short frame", "short step long frame long frame")},
	{Name: "pauses and freezes may overlap", Run: func(t *judge.T) {
		play(t, "short pause freeze long unpause long frame pause unfreeze long frame unpause short frame")
		play(t, "pause step long frame unpause long frame unfreeze short frame")
		shuffled := judge.Shuffled(t.Dice, "pause", "unpause", "unpause", "freeze", "unfreeze", "step")
		play(t, strings.Join(shuffled, " short frame ")+" short frame")
	}},
}
