package scene

import (
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/03_mainloop/director"
	"github.com/glassloop/glassloop/chapters/04_scene/action"
	"github.com/glassloop/glassloop/chapters/04_scene/event"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/trace"
)

// A Stage is a game's handle on its engine: the director, with actions, events
// and nodes added. Every node is made for one.
type Stage struct {
	*director.Director

	trace    *trace.Thread
	actions  *action.Manager
	events   *event.Dispatcher
	canvas   Canvas
	types    typeNames
	arrivals uint64   // numbers each adding of a child
	removals int      // of children, that are under way
	moved    []*Node  // room for sorting children
	resets   []func() // run when the game ends or restarts
	loaded   *library // fonts and sheets; nil until one is wanted
}

// StageOf returns the Application's stage. The first call makes it, and its director.
func StageOf(a *app.Application) *Stage {
	d := director.Of(a)
	if c, ok := d.Crew.(crew); ok {
		return c.Stage
	}
	s := &Stage{Director: d, trace: a.Trace, actions: action.NewManager(a.Trace), events: event.NewDispatcher(a.Trace)}
	s.canvas.renderer, s.events.Keypad = d.Renderer(), a.Target == app.Android
	d.Crew, d.Scheduler().First = crew{s}, s.actions.Update
	return s
}

// Events returns the dispatcher, for custom events, held keys and listeners that belong to no node.
func (s *Stage) Events() *event.Dispatcher { return s.events }

// Size returns the design's size, in points.
func (s *Stage) Size() geom.Size { return s.Layout().Size }

// Visible returns the part of the design that is in the window, in points.
func (s *Stage) Visible() geom.Rect { return s.Layout().Visible }

// RunWithScene pushes the first scene and starts the animation.
func (s *Stage) RunWithScene(scene Noder) { s.Director.RunWithScene(s.asScene(scene, "RunWithScene")) }

// PushScene covers the running scene with another, from the next frame on.
func (s *Stage) PushScene(scene Noder) { s.Director.PushScene(s.asScene(scene, "PushScene")) }

// ReplaceScene puts a scene in place of the running one, from the next frame on.
func (s *Stage) ReplaceScene(scene Noder) { s.Director.ReplaceScene(s.asScene(scene, "ReplaceScene")) }

// RunningScene returns the scene that is being drawn, which may be a Transition, or nil.
func (s *Stage) RunningScene() Noder { return nodeOf(s.Running()) }

// SetNotificationNode sets a node that is drawn over every scene, and outlives them all. Nil removes it.
func (s *Stage) SetNotificationNode(node Noder) {
	defer s.events.Reorder()
	if node == nil {
		s.Director.SetNotificationNode(nil)
		return
	}
	s.Director.SetNotificationNode(s.asScene(node, "SetNotificationNode"))
}

// crew is a Stage as the director sees it.
type crew struct{ *Stage }

// HandleInput mutes a transition only while time runs. Otherwise it would never
// end, and a game that paused during one could not hear the tap that resumes it.
func (c crew) HandleInput(e platform.Event) {
	_, transition := c.Running().(director.Transition)
	c.events.Mute(transition && !c.Paused() && c.Scheduler().TimeScale() > 0)
	c.events.HandleInput(e)
}

func (c crew) Relayout() {
	for _, s := range []director.Scene{c.Running(), c.NotificationNode()} {
		if t, ok := s.(director.Transition); ok {
			relayout(t.Outgoing())
			s = t.Incoming()
		}
		relayout(s)
	}
}

func relayout(s director.Scene) {
	if node := nodeOf(s); node != nil {
		node.AsNode().relayout()
	}
}

func (c crew) Reset() {
	c.events.Reset()
	c.actions.Clear()
	resets := c.resets
	c.resets = nil
	for _, reset := range resets {
		reset()
	}
}
