package check

import (
	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	answer "github.com/glassloop/glassloop/chapters/03_mainloop/exercises/6_safe_scheduler"
	"github.com/glassloop/glassloop/internal/lab/judge"
	"github.com/glassloop/glassloop/trace"
)

var (
	ticked  = trace.NewCall("Scheduler.tick", "The answer's scheduler calls its updates.")
	ran     = trace.NewCall("Game.update", "This update has its turn.")
	added   = trace.NewCall("Scheduler.add", "An update is scheduled.")
	removed = trace.NewCall("Scheduler.remove", "An update is removed.")
)

// A deed is the adding or removing of an update.
type deed struct {
	tick     int
	by       string // the update that does it; "" is before the tick
	name     string
	remove   bool
	priority int
}

const ticks = 3

// perform returns a program that does the deeds on the answer's Scheduler.
func perform(deeds []deed) glassloop.Program {
	return judge.Bench(func(env app.Env) (int, error) {
		var s answer.Scheduler
		var act func(by string)
		tick, removers := 0, map[string]func(){}
		act = func(by string) {
			for _, d := range deeds {
				switch who := (trace.Subject{Name: d.name}); {
				case d.tick != tick || d.by != by:
				case d.remove:
					env.Trace.MarkOn(removed, who)
					removers[d.name]()
				default:
					env.Trace.MarkOn(added, who, trace.Int("priority", d.priority))
					removers[d.name] = s.Add(d.priority, func() {
						defer env.Trace.EnterOn(ran, who).Exit()
						act(d.name)
					})
				}
			}
		}
		for tick = 1; tick <= ticks; tick++ {
			env.Trace.BeginFrame(tick)
			act("")
			span := env.Trace.Enter(ticked)
			s.Tick()
			span.Exit()
		}
		return app.ExitSuccess, nil
	}, "*")
}

// Program is a skirmish: the ship fires in the first tick, and in the second the bullet takes the enemy with it.
func Program() glassloop.Program {
	return perform([]deed{
		{tick: 1, name: "camera", priority: 9}, {tick: 1, name: "ship"}, {tick: 1, name: "enemy"},
		{tick: 1, by: "ship", name: "bullet", priority: -1},
		{tick: 2, by: "bullet", name: "enemy", remove: true}, {tick: 2, by: "bullet", name: "bullet", remove: true},
	})
}
