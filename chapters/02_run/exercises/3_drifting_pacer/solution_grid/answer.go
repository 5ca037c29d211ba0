// Package answer solves drifting_pacer as cocos2d-x 3.13 does: frames are due on a fixed grid.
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
	p.last = now - now%p.Interval
}
