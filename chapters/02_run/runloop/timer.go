package runloop

import (
	"time"

	"github.com/glassloop/glassloop/platform"
)

// readCost is what a SimulatedTimer charges for telling the time. Without it, a
// loop that only spins would never get anywhere.
const readCost = time.Microsecond

// A SimulatedTimer is a model of the clock of a Windows machine. A sleep there
// ends only on a tick of the system's timer: every 15.625 ms by default, and
// every 1 ms at best. It never really sleeps.
type SimulatedTimer struct {
	Tick    time.Duration         // zero is a timer that is never late
	Elapsed platform.VirtualClock // moves or reads the time without ticks or costs
	Reads   int                   // how often Now has been called
}

// Now returns the time, which takes a microsecond.
func (t *SimulatedTimer) Now() time.Duration {
	t.Reads++
	t.Elapsed.Sleep(readCost)
	return t.Elapsed.Now()
}

// Sleep moves on to the first tick that is at least d away. Sleep(0) takes no time.
func (t *SimulatedTimer) Sleep(d time.Duration) {
	if d > 0 && t.Tick > 0 {
		wake := t.Elapsed.Now() + d
		d += (t.Tick - wake%t.Tick) % t.Tick
	}
	t.Elapsed.Sleep(d)
}
