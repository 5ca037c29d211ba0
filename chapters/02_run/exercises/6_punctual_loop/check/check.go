// Package check judges the exercise punctual_loop.
package check

import (
	"fmt"
	"math"
	"time"

	"github.com/glassloop/glassloop/internal/lab/judge"
	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/tracetest"
)

func newEngine(t *judge.T) *engine {
	return &engine{
		frames: t.Between(80, 100), interval: time.Second / judge.Pick[time.Duration](t.Dice, 60, 48, 30),
		tick: time.Duration(t.Between(1, 3)) * time.Millisecond, work: time.Duration(t.Between(0, 3000)) * time.Microsecond,
	}
}

func (e *engine) play(t *judge.T) trace.Log {
	odd := ""
	if e.stall > 0 {
		odd = fmt.Sprintf("; frame %d stalls for %v", oddFrame, e.stall)
	} else if e.later > 0 {
		odd = fmt.Sprintf("; frame %d sets the interval to %v", oddFrame, e.later)
	}
	t.Given("an interval of %v, a tick of %v, and %v of work a frame%s", e.interval.Round(time.Microsecond), e.tick, e.work, odd)
	log := t.Play(e.program()).Log
	if frames := len(log.Match(drawn.Name)); frames < e.frames {
		t.Fatalf("expected %d frames before the window was closed, saw %d", e.frames, frames)
	}
	return log
}

// wantPunctual checks the frames from one on, counting from that one.
func wantPunctual(t *judge.T, log trace.Log, from int, interval time.Duration) {
	frames := log.Match(drawn.Name)[from-1:]
	for i, frame := range frames {
		due, at := frames[0].Args.Get("at_ms").Number+float64(i)*interval.Seconds()*1000, frame.Args.Get("at_ms").Number
		if math.Abs(at-due) > 0.05 {
			t.Fatalf("frame %d: counting from frame %d, expected it at %.3f ms, saw it at %.3f ms", frame.Frame, from, due, at)
		}
	}
}

// Parts are the facts that a right answer makes true.
var Parts = []judge.Part{
	{Name: "the close box ends the engine and the loop", Run: func(t *judge.T) {
		e := newEngine(t)
		e.frames = oddFrame + 2
		tracetest.Sequence(t, e.play(t), ending.Name, purged.Name, "GLView.destructor")
	}},
	{Name: "every frame is on time", Run: func(t *judge.T) {
		e := newEngine(t)
		wantPunctual(t, e.play(t), 1, e.interval)
	}},
	{Name: "it is on time with little spinning", Run: func(t *judge.T) {
		e := newEngine(t)
		log := e.play(t)
		for _, frame := range log.Match(drawn.Name) {
			if spun, most := frame.Args.Get("spun_ms").Number, 2*e.tick.Seconds()*1000+0.05; spun > most {
				t.Fatalf("frame %d: expected at most %.1f ms of spinning before it, saw %.1f ms", frame.Frame, most, spun)
			}
		}
		wantPunctual(t, log, 1, e.interval)
	}},
	{Name: "a stall is let go", Run: func(t *judge.T) {
		e := newEngine(t)
		e.stall = time.Duration(t.Between(40, 400)) * time.Millisecond
		wantPunctual(t, e.play(t), oddFrame+1, e.interval)
	}},
	{Name: "a new interval counts from the next gap", Run: func(t *judge.T) {
		e := newEngine(t)
		e.later = time.Second / judge.Pick[time.Duration](t.Dice, 4, 20, 100)
		e.frames = oddFrame + 10
		wantPunctual(t, e.play(t), oddFrame, e.later)
	}},
}
