// Package answer is the exercise punctual_loop. README.md has the task.
package answer

import (
	"time"

	"github.com/glassloop/glassloop/chapters/02_run/runloop"
)

// Loop runs the engine until it ends, and returns the exit code. A sleep on
// h.Clock may last up to tick longer than it was asked to.
func Loop(h *runloop.Host, tick time.Duration) int {
	return 0
}
