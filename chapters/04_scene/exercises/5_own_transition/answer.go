// Package answer is the exercise own_transition. README.md has the task.
package answer

import (
	"time"

	"github.com/glassloop/glassloop/chapters/04_scene/scene"
)

// Swap slides the old scene out to a side, and then the new one in from there.
func Swap(side scene.Side) scene.Effect {
	return func(progress float32) scene.Pose {
		return scene.Pose{}
	}
}

// Go replaces the running scene with next, through a Swap, unless a transition is running.
func Go(stage *scene.Stage, next scene.Noder, duration time.Duration, side scene.Side) {
}
