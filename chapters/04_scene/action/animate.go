package action

import (
	"fmt"
	"reflect"
	"slices"
	"time"
)

// Animate shows frames one after another, and leaves the last one showing. The
// node needs a method SetFrame(F), as a sprite has.
func Animate[F any](perFrame time.Duration, frames ...F) Action {
	return newAnimation("Animate", perFrame, frames, false)
}

// AnimateAndRestore is Animate, but when it ends or is stopped it puts back the
// frame that the node began with. The node also needs a method Frame() F.
func AnimateAndRestore[F any](perFrame time.Duration, frames ...F) Action {
	return newAnimation("AnimateAndRestore", perFrame, frames, true)
}

type animation[F any] struct {
	span
	name     string
	perFrame time.Duration
	frames   []F
	restore  bool

	sprite   interface{ SetFrame(F) }
	original F
	showing  int // an index into frames, or noFrame
}

const noFrame = -1

func newAnimation[F any](name string, perFrame time.Duration, frames []F, restore bool) Action {
	if len(frames) == 0 {
		refuse(name, "no frames", "Give it at least one")
	}
	perFrame = lasting(name, perFrame).Duration()
	return animation[F]{
		span: span(times(perFrame, len(frames))), name: name, perFrame: perFrame,
		frames: slices.Clone(frames), restore: restore, showing: noFrame,
	}
}

func (a animation[F]) newPlayer() player { return &a }

func (a animation[F]) reverse() Action {
	a.frames = slices.Clone(a.frames)
	slices.Reverse(a.frames)
	return a
}

func (a *animation[F]) begin(t *Track) {
	a.showing = noFrame
	a.sprite = need[interface{ SetFrame(F) }](a.name, t.target)
	if a.restore {
		a.original = need[interface{ Frame() F }](a.name, t.target).Frame()
	}
}

// need returns the target as an M, an interface of one method.
func need[M any](name string, target Target) M {
	m, ok := target.(M)
	if !ok {
		method := reflect.TypeFor[M]().Method(0)
		refuse(name, fmt.Sprintf("a %T to run on, which has no method %s of type %v", target, method.Name, method.Type),
			"Run it on a sprite, with that sprite's kind of frame")
	}
	return m
}

func (a *animation[F]) seek(r *Running, at time.Duration) {
	if a.restore && at >= a.Duration() {
		a.stop(r.track)
	} else if i := min(int(max(at, 0)/a.perFrame), len(a.frames)-1); i != a.showing {
		a.showing = i
		a.sprite.SetFrame(a.frames[i])
	}
}

func (a *animation[F]) stop(*Track) {
	if a.restore && a.showing != noFrame {
		a.showing = noFrame
		a.sprite.SetFrame(a.original)
	}
}

// Blink hides and shows a node n times. When it ends or is stopped, the node is
// as visible as it was before.
func Blink(d time.Duration, n int) Action {
	mustCount("Blink", n)
	return blink{span: lasting("Blink", d), blinks: float32(n)}
}

type blink struct {
	span
	blinks float32

	wasVisible, borrowed bool
}

func (b blink) newPlayer() player { return &b }
func (b blink) reverse() Action   { return b }

func (b *blink) begin(t *Track) { b.wasVisible = t.target.Visible() }

func (b *blink) seek(r *Running, at time.Duration) {
	if at >= b.Duration() || b.blinks == 0 {
		b.stop(r.track)
		return
	}
	b.borrowed = true
	r.track.target.SetVisible(fraction(b.progress(at)*b.blinks) > 0.5)
}

func (b *blink) stop(t *Track) {
	if b.borrowed {
		b.borrowed = false
		t.target.SetVisible(b.wasVisible)
	}
}
