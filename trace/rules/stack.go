package rules

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/glassloop/glassloop/trace"
)

var (
	topRuns = &Rule{"top-of-stack-runs",
		"The stack changes at the call, and a stack call cuts a running transition short. " +
			"Once transitions have ended, the running scene is the top of that stack."}

	stackRules = set{
		rules: []*Rule{topRuns},
		watch: func(broken reporter) trace.Sink { return &stackWatcher{broken: broken, tops: map[int]bool{}} },
	}
)

// A stackWatcher compares the scene stack with the calls that change it, and
// with the scene that runs.
type stackWatcher struct {
	broken  reporter
	stack   []int
	names   string
	running trace.Subject
	drawing bool
	marked  bool                   // the trace holds the stack's marks; one written by hand may not
	calls   trace.Stacks[struct{}] // the open calls that may change the stack
	asked   *trace.Record          // a push, replace or pop that has yet to change it
	tops    map[int]bool           // the scenes that have been on top during this drawScene
}

func (w *stackWatcher) Write(r *trace.Record) {
	switch r.Call.Name {
	case "Director.pushScene", "Director.replaceScene", "Director.popScene":
		if r.Phase == trace.Enter && (r.Call.Name != "Director.popScene" || len(w.stack) > 0) {
			asked := r.Clone()
			w.asked = &asked
		}
		fallthrough
	case "Director.runWithScene", "Director.popToRootScene", "Director.popToSceneStackLevel", "Director.reset":
		if r.Phase == trace.Enter {
			w.calls.Push(r, struct{}{})
		} else {
			w.calls.Pop(r)
		}
	case "Director.stack":
		w.changed(r)
	case "Director.runningScene":
		w.running = r.Subject
	case "Director.drawScene":
		if r.Phase == trace.Enter {
			w.beginFrame()
		}
		w.drawing = r.Phase == trace.Enter
	case "AutoreleasePool.clear":
		// This follows every drawScene, except one that has panicked.
		if !w.drawing {
			w.checkRunning(r)
		}
	}
}

func (w *stackWatcher) changed(r *trace.Record) {
	before := len(w.stack)
	w.marked = true
	w.stack, w.names = stackOf(r), r.Args.Get("names").Text
	if w.drawing {
		w.tops[w.top()] = true
	}
	switch {
	case w.calls.Depth(r.Thread) == 0:
		w.broken(topRuns, r, "the stack becomes [%s] outside any stack call", w.names)
	case w.asked != nil && !w.obeys(w.asked, before):
		w.broken(topRuns, r, "%s turns a stack of %d into [%s]", w.asked.Label(), before, w.names)
	}
	w.asked = nil
}

// obeys reports whether the stack is as a call should leave one of this height.
func (w *stackWatcher) obeys(call *trace.Record, height int) bool {
	switch call.Call.Name {
	case "Director.pushScene":
		return len(w.stack) == height+1 && w.top() == call.Subject.ID
	case "Director.replaceScene":
		return len(w.stack) == max(height, 1) && w.top() == call.Subject.ID
	default:
		return len(w.stack) == height-1
	}
}

// beginFrame blames a call that changed nothing. Its own exit is too early for
// that, since a call that panics also exits.
func (w *stackWatcher) beginFrame() {
	if w.asked != nil && w.marked {
		w.broken(topRuns, w.asked, "%s leaves the stack as it was", w.asked.Label())
	}
	w.asked = nil
	clear(w.tops)
	w.tops[w.top()] = true
}

// checkRunning judges the running scene once the frame is over. A stack call
// late in a frame takes effect in the next, so any scene that was on top during
// this one will do. A transition has its scene's place until it is cut short.
func (w *stackWatcher) checkRunning(r *trace.Record) {
	if len(w.tops) > 0 && len(w.stack) > 0 && !w.tops[w.running.ID] {
		w.broken(topRuns, r, "a frame ends with %s running, but the stack is [%s]", cmp.Or(w.running.Name, "no scene"), w.names)
	}
	clear(w.tops)
}

func (w *stackWatcher) top() int {
	if len(w.stack) == 0 {
		return 0
	}
	return w.stack[len(w.stack)-1]
}

// stackOf returns the ids in a Director.stack mark, bottom first.
func stackOf(mark *trace.Record) []int {
	var ids []int
	for field := range strings.SplitSeq(mark.Args.Get("ids").Value(), ",") {
		if id, err := strconv.Atoi(strings.TrimSpace(field)); err == nil {
			ids = append(ids, id)
		}
	}
	return ids
}
