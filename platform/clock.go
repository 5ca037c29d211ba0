package platform

import (
	"runtime"
	"sync/atomic"
	"time"
)

// A Clock tells the time and lets it pass. The engine is handed one and never
// asks the operating system, so a test can run an hour in a millisecond.
type Clock interface {
	// Now returns the time since the clock was made. Any goroutine may call it.
	Now() time.Duration
	// Sleep returns once at least d has passed. Sleep(0) only gives way to other threads.
	Sleep(d time.Duration)
}

// NewRealClock returns a Clock that runs with the world.
func NewRealClock() Clock { return realClock{start: time.Now()} }

type realClock struct{ start time.Time }

func (c realClock) Now() time.Duration { return time.Since(c.start) }

func (c realClock) Sleep(d time.Duration) {
	if d <= 0 {
		runtime.Gosched()
		return
	}
	sleep(d)
}

// A VirtualClock moves only when told to, and never really sleeps. The zero
// value starts at 0, and any goroutine may use it.
type VirtualClock struct{ now atomic.Int64 }

// Now returns the sum of all sleeps so far.
func (c *VirtualClock) Now() time.Duration { return time.Duration(c.now.Load()) }

// Sleep moves the clock on by d, at once.
func (c *VirtualClock) Sleep(d time.Duration) { c.now.Add(int64(max(d, 0))) }
