// Package check poses the exercise callback_pairs.
package check

import (
	"slices"
	"strings"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/internal/lab/judge"
)

var told = map[string]string{
	"resize 640 480": "The user resizes the window to 640x480.",
	"resize 800 600": "The user resizes the window to 800x600.",
	"minimize":       "The user minimises the window.",
	"restore":        "The user brings it back.",
	"fullscreen":     "The user presses F11, which switches between a window and full screen.",
	"freeze":         "The user presses F3, which freezes the animation.",
	"change-device":  "The user presses F2, and chooses another device.",
	"lose":           "Another program takes the graphics card.",
	"regain":         "It gives the card back.",
	"close":          "The user closes the program.",
}

// Scenario is a session with a bit of everything, in any order.
func Scenario(dice judge.Dice) judge.Puzzle {
	steps := slices.Concat(judge.Shuffled(dice,
		judge.Pick(dice, []string{"resize 640 480"}, []string{"fullscreen", "fullscreen"}),
		judge.Pick(dice, []string{"lose", "regain"}, []string{"lose", "resize 800 600", "regain"}),
		[]string{"minimize", "restore"}, []string{"freeze"}, []string{"change-device"},
	)...)
	steps = append(steps, judge.Pick(dice, []string{"close"}, []string{"lose", "close"})...)

	game := glassloop.Game{Scene: func(stage *scene.Stage) (scene.Noder, error) { return scene.NewScene(stage), nil }}
	script := strings.Join(append([]string{""}, steps...), "; wait 0.5; ")
	log := judge.Trace(glassloop.Program{Delegate: game, Host: &glassloop.D3DApp{}}, 0, script, "-dt", "0.1")
	return judge.Numbered(log, "The user starts the program.", told, "App.OneTimeSceneInit", "App.*DeviceObjects", "App.FinalCleanup",
		"IDirect3D9.CreateDevice", "IDirect3DDevice9.Reset", "IDirect3DDevice9.Release")
}
