package conformance

import (
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/03_mainloop/scheduler"
	"github.com/glassloop/glassloop/chapters/04_scene/action"
	"github.com/glassloop/glassloop/trace"
)

const ms = time.Millisecond

// update schedules updates, each written as name or name:priority.
func (r *rig) update(list string) {
	for _, item := range strings.Fields(list) {
		name, text, _ := strings.Cut(item, ":")
		priority, _ := strconv.Atoi(text)
		r.nodes[name].ScheduleUpdate(priority)
	}
}

// timer starts a timer that does a deed in some frames. times is the original's repeat plus one.
func (p *probe) timer(key string, interval time.Duration, times int, delay time.Duration, deeds map[int]func()) {
	p.Schedule(key, scheduler.Timing{Interval: interval, Times: times, Delay: delay},
		func(time.Duration) { call(deeds[p.Stage().Passes()]) })
}

func (p *probe) every(key string, interval time.Duration) { p.timer(key, interval, 0, 0, nil) }

// perform hands over a function. It runs inside a tick, which is the engine's thread by definition.
func (r *rig) perform(name string, then func()) {
	r.Scheduler().Perform(func() {
		r.say("Scheduler.performedFunction", name, trace.Int("mainThread", 1))
		call(then)
	})
}

func timeScaleSteps() after {
	steps := after{}
	for frame := 1; frame <= 9; frame++ {
		steps[frame] = func(r *rig) {
			if frame == 1 {
				n := r.add("n")
				r.update("n")
				n.every("i250", 250*ms)
				n.every("every", 0)
				n.Run(action.MoveBy(time.Second, geom.Pt(80, 0)))
			}
			r.say("Node.position", "n", trace.Float("x", float64(r.nodes["n"].Position().X)), trace.Seconds("directorDt", r.DeltaTime()))
			if scale, ok := map[int]float64{3: 2, 5: 0.5, 7: 0}[frame]; ok {
				r.Scheduler().SetTimeScale(scale)
			}
		}
	}
	return steps
}

// sameKey reports which callback a key's timer has, as the recording does in the key's place.
func sameKey(r *rig, callback string, then func()) func(time.Duration) {
	return func(dt time.Duration) {
		r.say("Timer.fire", callback, trace.Seconds("dt", dt))
		call(then)
	}
}

var schedulerScenarios = map[string]scenario{
	"sched_time_scale": {launch: emptyScene, after: timeScaleSteps()},
	"sched_priority": {launch: emptyScene, after: after{1: func(r *rig) {
		t := r.add("t p5 z1 m1 p1a z2 m9 p1b act")
		t.every("t", 0)
		r.perform("f", nil)
		r.update("p5:5 z1 m1:-1 p1a:1 z2 m9:-9 p1b:1")
		r.nodes["act"].Run(action.Call(func() { r.say("CallFunc.execute", "act") }))
		r.nodes["z1"].every("z1", 0)
		t.every("t2", 0)
	}}},
	"sched_node_pause": {launch: emptyScene, after: after{
		1: func(r *rig) {
			grow(r.blank, r.add("n"), "k").every("i375", 375*ms)
			r.blank("off").Retain()
			r.update("n k off")
		},
		3: func(r *rig) { r.nodes["n"].Pause() },
		5: func(r *rig) { r.nodes["n"].Resume() },
		7: func(r *rig) { r.root.AddChild(r.nodes["off"]); r.nodes["off"].Release() },
	}},
	"sched_perform_function": {launch: emptyScene, steps: steps{3: "pause", 5: "resume"}, after: after{
		1: func(r *rig) {
			r.add("n").onUpdate = map[int]func(){2: func() { r.perform("f4", nil) }}
			r.update("n")
			var second sync.WaitGroup
			second.Go(func() {
				r.perform("f1", func() { r.perform("f3", nil) })
				r.perform("f2", nil)
			})
			second.Wait()
		},
		3: func(r *rig) { r.perform("f5", nil) },
	}},
	"sched_timers": {launch: emptyScene, after: after{1: func(r *rig) {
		n := r.add("n")
		n.every("every", 0)
		n.every("i250", 250*ms)
		n.every("i300", 300*ms)
		n.every("i50", 50*ms)
		n.timer("r2", 250*ms, 3, 0, nil)
		n.timer("r0", 250*ms, 1, 0, nil)
		n.timer("d500", 250*ms, 3, 500*ms, nil)
		n.timer("d300", 250*ms, 0, 300*ms, nil)
		n.timer("d250i0", 0, 3, 250*ms, nil)
		n.After("once300", 300*ms, func() {})
		n.After("once0", 0, func() {})
	}}, edit: insert("14 Timer.fire i50", "14 Timer.fire i300 dt=0.3")},
	"sched_timer_changes_in_callback": {launch: emptyScene, after: after{1: func(r *rig) {
		n := r.add("n m")
		n.timer("a", 0, 0, 0, map[int]func(){
			3: func() { n.Unschedule("b"); n.every("d", 0); r.nodes["m"].every("e", 0) },
			5: n.UnscheduleAll,
		})
		n.every("b", 0)
		n.timer("c", 0, 0, 0, map[int]func(){4: func() { n.Unschedule("c") }})
	}}},
	"sched_update_added_by_last": {launch: emptyScene, after: after{1: func(r *rig) {
		r.add("a b").onUpdate = map[int]func(){2: func() { r.update("b") }}
		r.update("a")
	}}},
	"sched_update_changes_in_callback": {launch: emptyScene, after: after{1: func(r *rig) {
		a := r.add("a b c neg zero pos")
		a.onUpdate = map[int]func(){2: func() { r.nodes["b"].UnscheduleUpdate(); r.update("neg:-1 zero pos:1") }}
		r.nodes["c"].onUpdate = map[int]func(){3: func() { r.nodes["c"].UnscheduleUpdate(); a.UnscheduleUpdate() }}
		r.update("a b c")
	}}},

	"sched_catch_up": {
		launch: emptyScene, steps: steps{3: "stall 1"},
		after: after{1: func(r *rig) {
			n := r.add("n")
			n.every("a", 250*ms)
			n.timer("b", 250*ms, 2, 0, nil)
			n.Every("c", 250*ms, func() { n.Unschedule("c") })
			n.every("e", 0)
			r.update("n")
		}},
		edit: remove("4 Timer.fire c", "4 Timer.fire c", "4 Timer.fire c"),
	},
	"sched_change_priority": {
		launch: emptyScene,
		after: after{
			1: func(r *rig) {
				r.add("a b c").onUpdate = map[int]func(){4: func() { r.update("b:-5") }}
				r.update("a:1 b:2 c:3")
			},
			2: func(r *rig) { r.update("c:1") },
			3: func(r *rig) { r.update("c:-1") },
		},
		from: 3, tail: cat(updates(3, 3, "a", "c", "b"), updates(4, 4, "c", "a", "b"), updates(5, 5, "b", "c", "a")),
	},
	"sched_same_key": {
		launch: emptyScene,
		after: after{
			1: func(r *rig) {
				n, once := r.add("n m"), scheduler.Timing{Delay: 250 * ms, Times: 1}
				n.Schedule("k", once, sameKey(r, "first", func() { n.Schedule("k", once, sameKey(r, "second", nil)) }))
				r.nodes["m"].Schedule("j", scheduler.Timing{Interval: 250 * ms}, sameKey(r, "old", nil))
			},
			5: func(r *rig) { r.nodes["m"].Schedule("j", scheduler.Timing{Interval: 500 * ms}, sameKey(r, "new", nil)) },
		},
		ignore: func(l line) bool { return l.subject == "k" || l.subject == "j" },
		edit: func(lines []line) []line {
			return append(lines[:2], parseLines("6 Timer.fire second dt=0.25", "10 Timer.fire new dt=0.5")...)
		},
	},
}
