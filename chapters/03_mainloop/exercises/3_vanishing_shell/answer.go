// Package answer is the exercise vanishing_shell. README.md has the task.
package answer

import (
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
)

// A Cannon holds one shell at a time.
type Cannon struct {
	scene.Node

	// NewShell makes a shell. Like every new node, it is autoreleased.
	NewShell func() *scene.Node

	shell *scene.Node
}

// Load makes a shell ready, in place of any that is loaded.
func (c *Cannon) Load() {
	c.shell = c.NewShell()
}

// Fire adds the loaded shell, if there is one, to the cannon's parent.
func (c *Cannon) Fire() {
	if c.shell == nil {
		return
	}
	c.Parent().AsNode().AddChild(c.shell)
	c.shell = nil
}
