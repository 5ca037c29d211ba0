package director

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/glassloop/glassloop/chapters/03_mainloop/ref"
	"github.com/glassloop/glassloop/trace"
)

// The calls in this file change the stack at once, and the running scene not at
// all. The next frame sees that the two differ, and calls setNextScene.

var runWithScene = trace.NewCall("Director.runWithScene",
	"The first scene is only queued: it enters in frame 1, after that frame's update.")

// RunWithScene pushes the first scene and starts the animation.
func (d *Director) RunWithScene(s Scene) {
	d.use()
	defer d.trace.EnterOn(runWithScene, s.Counter().Subject()).Exit()

	d.PushScene(s)
	d.StartAnimation()
}

var pushScene = trace.NewCall("Director.pushScene",
	"The new scene goes on top; the old one will exit but stay alive underneath.")

// PushScene covers the top scene with another.
func (d *Director) PushScene(s Scene) {
	d.use()
	defer d.trace.EnterOn(pushScene, s.Counter().Subject()).Exit()

	d.restack(len(d.stack), s, d.cleanUpIfEntered)
}

var replaceScene = trace.NewCall("Director.replaceScene",
	"The new scene takes the top place, and the old one will be cleaned up and released.")

// ReplaceScene puts a scene in place of the top one.
func (d *Director) ReplaceScene(s Scene) {
	d.use()
	defer d.trace.EnterOn(replaceScene, s.Counter().Subject()).Exit()

	if len(d.stack) == 0 {
		d.RunWithScene(s)
		return
	}
	d.restack(len(d.stack)-1, s, d.cleanUp)
}

var popScene = trace.NewCall("Director.popScene",
	"The top scene goes and uncovers the one beneath; with none beneath, the game ends.")

// PopScene removes the top scene. Popping the last one ends the game.
func (d *Director) PopScene() {
	d.use()
	defer d.trace.Enter(popScene).Exit()

	if len(d.stack) == 0 {
		return
	}
	d.restack(len(d.stack)-1, nil, d.cleanUpIfEntered)
	if len(d.stack) == 0 {
		d.End()
	}
}

var popToRootScene = trace.NewCall("Director.popToRootScene", "Every scene but the first is to go.")

// PopToRootScene removes all scenes but the bottom one.
func (d *Director) PopToRootScene() {
	d.use()
	defer d.trace.Enter(popToRootScene).Exit()

	d.PopToLevel(1)
}

var popToLevel = trace.NewCall("Director.popToSceneStackLevel",
	"Covered scenes are cleaned up at once; the running one has to wait for the next frame.")

// PopToLevel removes scenes until at most level are left. Level 0 ends the game.
func (d *Director) PopToLevel(level int) {
	d.use()
	if level < 0 {
		panic(fmt.Errorf("cannot pop to level %d: the level is the number of scenes to leave", level))
	}
	defer d.trace.Enter(popToLevel, trace.Int("level", level)).Exit()

	if level == 0 {
		d.End()
		return
	}
	d.restack(min(level, len(d.stack)), nil, d.cleanUp)
}

// StackDepth returns the number of scenes on the stack.
func (d *Director) StackDepth() int { return len(d.stack) }

// Running returns the scene that is being drawn, or nil. It may be a Transition.
func (d *Director) Running() Scene { return d.running }

func (d *Director) top() Scene {
	if len(d.stack) == 0 {
		return nil
	}
	return d.stack[len(d.stack)-1]
}

// restack is every change of the stack: it keeps the bottom scenes, puts top (if
// not nil) on them, and passes the others to retire, highest first.
func (d *Director) restack(keep int, top Scene, retire func(Scene)) {
	if top != nil {
		ref.Hold(top.Counter())
	}
	removed := slices.Clone(d.stack[keep:])
	d.stack = slices.Delete(d.stack, keep, len(d.stack))
	if top != nil {
		d.stack = append(d.stack, top)
	}
	d.cutTransitionShort()
	d.traceStack()

	// Callbacks run only now, with the stack whole, since they may change it again.
	for _, s := range slices.Backward(removed) {
		retire(s)
		d.cleanUpIfEntered(destination(s))
		ref.Drop(s.Counter())
	}
}

// cutTransitionShort stops a running transition, and gives any place that it
// still has on the stack to its scene. The next frame then finishes it off.
func (d *Director) cutTransitionShort() {
	t, ok := d.running.(Transition)
	if !ok {
		return
	}
	t.CutShort()
	for i, s := range d.stack {
		if s == d.running {
			d.stack[i] = t.Incoming()
			ref.Hold(d.stack[i].Counter())
			ref.Drop(t.Counter())
		}
	}
}

// cleanUp cleans up a scene that is gone for good. One that is still running
// is left for setNextScene, which exits it first.
func (d *Director) cleanUp(s Scene) {
	waiting := slices.ContainsFunc(d.stack, func(other Scene) bool { return other == s || destination(other) == s })
	if !waiting && !s.Running() {
		s.Cleanup()
	}
}

func (d *Director) cleanUpIfEntered(s Scene) {
	if s != nil && s.NeedsCleanup() {
		d.cleanUp(s)
	}
}

var stackChanged = trace.NewCall("Director.stack", "The stack has changed, here at the call; it is listed from the bottom.")

func (d *Director) traceStack() {
	if !d.trace.On() {
		return
	}
	var names, ids []string
	for _, s := range d.stack {
		subject := s.Counter().Subject()
		names, ids = append(names, subject.Name), append(ids, strconv.Itoa(subject.ID))
	}
	d.trace.Mark(stackChanged, trace.String("names", strings.Join(names, ",")), trace.String("ids", strings.Join(ids, ",")))
}
