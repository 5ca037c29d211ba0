// Package answer solves drifting_pacer.
package answer

import (
	"time"

	"github.com/glassloop/glassloop/platform"
)

// A Pacer spaces frames out in time.
type Pacer struct {
	Clock    platform.Clock
	Interval time.Duration

	last time.Duration // the next frame is due one Interval after this
}

// Wait returns when the next frame is due.
func (p *Pacer) Wait() {
	now := p.Clock.Now()
	for now-p.last <= p.Interval {
		p.Clock.Sleep(time.Millisecond)
		now = p.Clock.Now()
	}
	// Counting from when the frame was due, an overshoot does not add up.
	p.last += p.Interval
	// A debt of a whole frame is forgiven, since paying it would be a burst.
	if now-p.last > p.Interval {
		p.last = now
	}
}
