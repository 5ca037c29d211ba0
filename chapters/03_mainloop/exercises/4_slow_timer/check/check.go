// Package check judges the exercise slow_timer.
package check

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/glassloop/glassloop/internal/lab/judge"
)

func (c countdown) expect(t *judge.T) {
	stop := ""
	if c.stopAt > 0 {
		stop = fmt.Sprintf("; firing number %d calls Stop", c.stopAt)
	}
	t.Given("Interval %d ms, Times %d, and ticks of %v ms%s", c.interval, c.times, c.ticks, stop)
	log, now, before := t.Play(c.program()).Log, 0, 0
	for i, dt := range c.ticks {
		now += dt
		due := min(now/c.interval, cmp.Or(c.times, math.MaxInt), cmp.Or(c.stopAt, math.MaxInt))
		if fired := len(log.Frame(i + 1).Match(fire.Name)); fired != due-before {
			t.Fatalf("frame %d, at %d ms: expected the count of firings to go from %d to %d, saw it go to %d", i+1, now, before, due, before+fired)
		}
		before = due
	}
}

// Parts are the facts that a right answer makes true.
var Parts = []judge.Part{
	{Name: "a timer fires on time when the ticks suit it, until it is stopped", Guard: true, Run: func(t *judge.T) {
		dt := 10 * t.Between(1, 5)
		countdown{interval: 2 * dt, ticks: slices.Repeat([]int{dt}, 12), stopAt: t.Between(2, 4)}.expect(t)
	}},
	{Name: "the remainder is kept", Run: func(t *judge.T) {
		c := countdown{interval: 10 * t.Between(10, 15)}
		for range 14 {
			c.ticks = append(c.ticks, 10*t.Between(3, 9))
		}
		c.expect(t)
	}},
	{Name: "a long tick is caught up at once", Run: func(t *judge.T) {
		countdown{interval: 100, ticks: judge.Shuffled(t.Dice, 100, 100, 100, 100*t.Between(2, 6))}.expect(t)
	}},
	{Name: "it fires exactly Times times", Run: func(t *judge.T) {
		countdown{interval: 100, times: t.Between(1, 5), ticks: slices.Repeat([]int{100}, 8)}.expect(t)
	}},
	{Name: "Stop and Times hold in the middle of catching up", Run: func(t *judge.T) {
		countdown{interval: 100, ticks: []int{100, 800, 100}, stopAt: t.Between(3, 6)}.expect(t)
		countdown{interval: 100, ticks: []int{100, 800, 100}, times: t.Between(3, 6)}.expect(t)
	}},
}
