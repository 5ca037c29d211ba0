// Package answer is the exercise counted_pause. README.md has the task.
package answer

import (
	"time"

	"github.com/glassloop/glassloop/platform"
)

// MaxUpdates is the most updates that one frame may run.
const MaxUpdates = 5

// A Timer turns the clock's time into a game's fixed updates.
type Timer struct{}

// NewTimer returns a running Timer. The clock may have been going for a while.
func NewTimer(clock platform.Clock, tick time.Duration) *Timer { return &Timer{} }

// Pause adds a reason to stop or, given false, ends one.
func (t *Timer) Pause(on bool) {}

// Active reports whether there is no reason to pause.
func (t *Timer) Active() bool { return true }

// Freeze stops the game's time, or starts it again.
func (t *Timer) Freeze(on bool) {}

// Step freezes the game's time, and moves it on by one tick.
func (t *Timer) Step() {}

// Updates returns how many updates this frame should run.
func (t *Timer) Updates() int { return 0 }
