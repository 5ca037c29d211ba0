package check

import (
	"image/color"
	"time"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/02_run/geom"
	answer "github.com/glassloop/glassloop/chapters/04_scene/exercises/5_own_transition"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
)

// newCard makes a scene of one colour: red for A, and blue for any other.
func newCard(stage *scene.Stage, letter string) scene.Noder {
	c := color.RGBA{B: 255, A: 255}
	if letter == "A" {
		c = color.RGBA{R: 255, A: 255}
	}
	return scene.Named("scene"+letter, scene.NewColorLayer(stage, c))
}

// slides returns a program that starts with sceneA, and whose step "go X" calls change with a new scene.
func slides(change func(*scene.Stage, scene.Noder)) glassloop.Program {
	host := &glassloop.Desktop{}
	host.Verbs = []glassloop.Verb{{Usage: "go SCENE", Help: "build a scene, such as B, and change to it", Do: func(args glassloop.Args) error {
		change(host.Stage(), newCard(host.Stage(), args[0]))
		return nil
	}}}
	return glassloop.Program{
		Delegate: glassloop.Game{Design: geom.Sz(480, 320), Scene: func(stage *scene.Stage) (scene.Noder, error) { return newCard(stage, "A"), nil }},
		Host:     host,
		Keys:     []glassloop.KeyBinding{{Key: "a", Steps: "go A"}, {Key: "b", Steps: "go B"}},
		Story:    "frames 1; go B; frames 10; go C; frames 30",
		Show:     []string{"Script.step go*", "Director.replaceScene", "TransitionScene.*", "Node.on* scene?", "Node.destructor scene?"},
	}
}

// Program changes scenes in half a second, and asks again in the middle of that.
func Program() glassloop.Program {
	return slides(func(stage *scene.Stage, next scene.Noder) { answer.Go(stage, next, time.Second/2, scene.FromLeft) })
}
