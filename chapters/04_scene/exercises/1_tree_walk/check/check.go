// Package check poses the exercise tree_walk.
package check

import (
	"fmt"
	"image/color"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/internal/lab/judge"
)

// A twig is the plan of a node.
type twig struct {
	name     string
	z        int
	hidden   bool
	children []*twig
}

func (w *twig) draw(indent string) string {
	text := fmt.Sprintf("%-16s z = %2d", indent+w.name, w.z)
	if w.hidden {
		text += ", hidden"
	}
	text += "\n"
	for _, child := range w.children {
		text += child.draw(indent + "    ")
	}
	return text
}

func (w *twig) build(stage *scene.Stage) scene.Noder {
	node := scene.Named(w.name, scene.NewColorLayer(stage, color.White))
	node.SetLocalZ(w.z)
	node.SetVisible(!w.hidden)
	for _, child := range w.children {
		node.AddChild(child.build(stage))
	}
	return node
}

// Scenario is a root with three children. One has three of its own, and is removed. Another has one.
func Scenario(dice judge.Dice) judge.Puzzle {
	names := judge.Shuffled(dice, "sky", "hill", "tree", "ship", "flag", "bird", "moon")
	grow := func(n int) (twigs []*twig) {
		for _, z := range judge.Shuffled(dice, -2, -1, 0, 0, 1)[:n] {
			twigs, names = append(twigs, &twig{name: names[0], z: z}), names[1:]
		}
		return twigs
	}
	root := &twig{name: "root", children: grow(3)}
	branches := judge.Shuffled(dice, root.children...)
	doomed := branches[0]
	doomed.children, branches[1].children = grow(3), grow(1)
	judge.Pick(dice, branches[1], branches[2], doomed.children[0]).hidden = true

	host := &glassloop.Desktop{}
	host.Verbs = []glassloop.Verb{{Usage: "remove", Do: func(glassloop.Args) error {
		host.Stage().RunningScene().AsNode().Child(doomed.name).AsNode().RemoveFromParent()
		return nil
	}}}
	game := glassloop.Game{Scene: func(stage *scene.Stage) (scene.Noder, error) { return root.build(stage), nil }}
	log := judge.Trace(glassloop.Program{Delegate: game, Host: host}, app.ExitSuccess, "frames 1; remove")
	return judge.Puzzle{
		Story: root.draw("") + "\nAfter frame 1, the game removes " + doomed.name + ".",
		Calls: judge.Calls(log.Frame(1), "Node.onEnter", "Node.draw", "Node.onExit", "Node.destructor"),
	}
}
