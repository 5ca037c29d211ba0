package check

import (
	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	answer "github.com/glassloop/glassloop/chapters/03_mainloop/exercises/5_own_pool"
	"github.com/glassloop/glassloop/chapters/03_mainloop/ref"
	"github.com/glassloop/glassloop/internal/lab/judge"
	"github.com/glassloop/glassloop/trace"
)

var (
	added   = trace.NewCall("Pools.add", "The pool now owes this object a release.")
	cleared = trace.NewCall("Pools.clear", "The innermost pool pays what it owes.")
	pushed  = trace.NewCall("Pools.push", "A pool opens inside the others.")
	popped  = trace.NewCall("Pools.pop", "The innermost pool pays what it owes, and closes.")
	died    = trace.NewCall("Object.destructor", "The object's last release has come.")
)

// A yard is the answer's Pools, with each call traced, and a heap of the engine's to make objects on.
type yard struct {
	pools answer.Pools
	heap  *ref.Heap
	trace *trace.Thread
}

type object struct {
	ref.Count

	yard     *yard
	lastWill func()
}

func (*object) Kind() (family, typeName string) { return "object", "Object" }

func (o *object) Destroy() {
	defer o.yard.trace.EnterOn(died, o.Subject()).Exit()

	if o.lastWill != nil {
		o.lastWill()
	}
}

// make makes objects, and hands each one's only reference to the pool. It returns the last.
func (y *yard) make(names ...string) (o *object) {
	for _, name := range names {
		o = &object{yard: y}
		y.heap.Init(&o.Count, o, name)
		y.add(o)
	}
	return o
}

func (y *yard) add(o *object) {
	y.trace.MarkOn(added, o.Subject())
	y.pools.Add(o)
}

func (y *yard) clear() {
	defer y.trace.Enter(cleared).Exit()
	y.pools.Clear()
}

// nest runs f between a Push and a Pop.
func (y *yard) nest(f func()) {
	y.trace.Mark(pushed)
	y.pools.Push()
	f()
	defer y.trace.Enter(popped).Exit()
	y.pools.Pop()
}

func inYard(work func(*yard)) glassloop.Program {
	return judge.Bench(func(env app.Env) (int, error) {
		work(&yard{heap: ref.NewHeap(env.Trace, nil), trace: env.Trace})
		return app.ExitSuccess, nil
	}, "Pools.*", "Object.*", "Ref.retain", "Ref.release")
}

// Program is one frame: a ship that leaves a wreck when it dies, and sparks in a pool of their own.
func Program() glassloop.Program {
	return inYard(func(y *yard) {
		y.make("ship").lastWill = func() { y.make("wreck") }
		y.nest(func() { y.make("spark1", "spark2") })
		y.make("rock")
		y.clear()
	})
}
