// Package answer is the exercise pause_dialog. README.md has the task.
package answer

import (
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
)

// Open freezes the world, and covers its scene with a dialog that a tap closes.
func Open(world *scene.Node) {
}
