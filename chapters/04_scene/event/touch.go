package event

import (
	"slices"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/platform"
)

// A finger is a touch that is down, and the listeners that have claimed it.
type finger struct {
	Touch
	claims []*Subscription
	shared bool // nobody swallowed it, so the AllTouches listeners hear of it
}

func (d *Dispatcher) touch(e platform.Event) {
	at := geom.Pt(e.X, e.Y)
	if i := slices.IndexFunc(d.fingers, func(f *finger) bool { return f.ID == e.Pointer }); i >= 0 {
		f, kind := d.fingers[i], e.Kind
		f.Previous, f.Location = f.Location, at
		if kind != platform.PointerMoved {
			d.fingers = slices.Delete(d.fingers, i, i+1)
		}
		if kind == platform.PointerDown {
			kind = platform.PointerCancelled // its release never came
		}
		d.follow(f, kind)
	}
	if e.Kind == platform.PointerDown && !d.muted {
		f := &finger{Touch: Touch{ID: e.Pointer, Location: at, Previous: at, Start: at}}
		d.fingers = append(d.fingers, f)
		d.offer(f)
	}
}

// offer lets each listener in turn claim a new touch, until one swallows it.
func (d *Dispatcher) offer(f *finger) {
	for s := range d.audience(topic{kind: touches}) {
		listener, _ := s.listener.(*Touches)
		claimed := false
		tell(s, func(t Touch) { claimed = listener.Began != nil && listener.Began(t) }, f.Touch)
		if claimed {
			f.claims = append(f.claims, s)
			if listener.Swallow {
				return
			}
		}
	}
	f.shared = true
	d.share(f, platform.PointerDown)
}

// follow tells those who claimed a touch what became of it. One that has left
// the stage meanwhile is told that it was cancelled, so no drag is left hanging.
func (d *Dispatcher) follow(f *finger, kind platform.EventKind) {
	for _, s := range f.claims {
		listener, _ := s.listener.(*Touches)
		deaf := d.muted || !s.listening()
		switch {
		case s.Removed():
		case kind == platform.PointerMoved:
			if !deaf {
				tell(s, listener.Moved, f.Touch)
			}
		case kind == platform.PointerUp && !deaf:
			tell(s, listener.Ended, f.Touch)
		default:
			tell(s, listener.Cancelled, f.Touch)
		}
	}
	if f.shared {
		d.share(f, kind)
	}
}

func (d *Dispatcher) share(changed *finger, kind platform.EventKind) {
	d.all = append(d.all[:0], changed.Touch)
	for _, f := range d.fingers {
		if f != changed && f.shared {
			d.all = append(d.all, f.Touch)
		}
	}
	broadcast(d, topic{kind: allTouches}, func(l *AllTouches) func([]Touch) {
		switch {
		case kind == platform.PointerDown:
			return l.Began
		case kind == platform.PointerMoved && d.muted:
			return nil
		case kind == platform.PointerMoved:
			return l.Moved
		case kind == platform.PointerUp && !d.muted:
			return l.Ended
		default:
			return l.Cancelled
		}
	}, d.all, &Propagation{})
}
