package director

import (
	"slices"

	"github.com/glassloop/glassloop/trace"
)

// An Event is a moment in the director's work that a game can listen for.
type Event uint8

// The events. The first four come in this order in every frame.
const (
	BeforeUpdate Event = iota
	AfterUpdate
	AfterVisit
	AfterDraw
	ProjectionChanged // the window or the design has a new size
	Reset             // the game is ending or restarting; all listeners go after it
	eventCount
)

// String returns the event's name in cocos2d-x.
func (e Event) String() string {
	return [...]string{
		"EVENT_BEFORE_UPDATE", "EVENT_AFTER_UPDATE", "EVENT_AFTER_VISIT", "EVENT_AFTER_DRAW",
		"EVENT_PROJECTION_CHANGED", "EVENT_RESET",
	}[e]
}

type listener struct{ callback func() }

// On calls callback at every such event, until remove is called.
func (d *Director) On(event Event, callback func()) (remove func()) {
	d.use()
	l := &listener{callback}
	d.listeners[event] = append(d.listeners[event], l)
	return func() {
		// The list may be being walked, so it is replaced, not changed.
		l.callback = nil
		d.listeners[event] = slices.DeleteFunc(slices.Clone(d.listeners[event]), func(other *listener) bool { return other == l })
	}
}

var emitEvent = trace.NewCall("Director.event",
	"The director announces a moment in its work, for code that belongs to no node.")

func (d *Director) emit(event Event) {
	defer d.trace.EnterOn(emitEvent, trace.Subject{Name: event.String()}).Exit()

	for _, l := range d.listeners[event] {
		if l.callback != nil {
			l.callback()
		}
	}
}
