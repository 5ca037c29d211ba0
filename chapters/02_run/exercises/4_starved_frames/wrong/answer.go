// Package answer is a wrong answer to starved_frames: frames come first, so slow ones starve the messages.
package answer

import (
	"time"

	"github.com/glassloop/glassloop/chapters/02_run/runloop"
	"github.com/glassloop/glassloop/platform"
)

// Run handles messages, and calls frame once an interval, until WM_QUIT. It returns that message's code.
func Run(pump *runloop.Pump, clock platform.Clock, interval time.Duration, frame func()) int {
	last := clock.Now()
	for {
		if now := clock.Now(); now-last > interval {
			last = now
			frame()
			continue
		}
		switch message, ok := pump.Peek(); {
		case message.Quit:
			return message.Code
		case ok:
			pump.Translate(message)
			pump.Dispatch(message)
		default:
			clock.Sleep(time.Millisecond)
		}
	}
}
