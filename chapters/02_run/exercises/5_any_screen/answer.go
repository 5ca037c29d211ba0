// Package answer is the exercise any_screen. README.md has the task.
package answer

import (
	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/02_run/view"
	"github.com/glassloop/glassloop/chapters/03_mainloop/director"
)

// A Tier is one size of the game's art.
type Tier struct {
	Folder string
	Scale  float32 // texels to a point
}

// Configure fits the design and the art to the director's window, which is open already.
func Configure(d *director.Director, design geom.Size, tiers []Tier) {
}

// TopRight returns the position, in points, that puts a sprite of this size in the window's top right corner.
func TopRight(layout view.Layout, size geom.Size) geom.Point {
	return geom.Point{}
}
