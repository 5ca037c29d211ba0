// Package answer is a wrong answer to pause_dialog: it freezes the world once, and a pop thaws it.
package answer

import (
	"image/color"
	"math"

	"github.com/glassloop/glassloop/chapters/04_scene/event"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
)

// Open freezes the world, and covers its scene with a dialog that a tap closes.
func Open(world *scene.Node) {
	d := scene.New(world.Stage(), &dialog{world: world})
	d.SetColor(color.RGBA{})
	d.SetOpacity(128)
	d.SetLocalZ(math.MaxInt32)
	d.Listen(&event.Touches{Swallow: true, Began: func(event.Touch) bool { return true }, Ended: d.close})
	world.Parent().AsNode().AddChild(d)
	walk(world, (*scene.Node).Pause)
}

type dialog struct {
	scene.ColorLayer

	world *scene.Node
}

func (d *dialog) close(event.Touch) {
	walk(d.world, (*scene.Node).Resume)
	d.RemoveFromParent()
}

func walk(node *scene.Node, do func(*scene.Node)) {
	do(node)
	for child := range node.Children() {
		walk(child.AsNode(), do)
	}
}
