package glassloop_test

import (
	"fmt"
	"image/color"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
)

// Play takes the same flags as the command line, and keeps the trace and the last picture.
func ExamplePlay() {
	game := glassloop.Game{Scene: func(stage *scene.Stage) (scene.Noder, error) {
		return scene.Named("sky", scene.NewColorLayer(stage, color.RGBA{B: 255, A: 255})), nil
	}}
	run := glassloop.Play(glassloop.Program{Delegate: game}, "-size", "30x20", "-do", "frames 2")

	for _, line := range run.Match("Node.onEnter", "Node.draw", "Node.onExit").Lines() {
		fmt.Println(line)
	}
	fmt.Println("exit code", run.Code, "colour", run.Picture.At(15, 10))
	// Output:
	// 1 Node.onEnter sky
	// 1 Node.draw sky
	// 2 Node.draw sky
	// 3 Node.onExit sky
	// exit code 0 colour {0 0 255 255}
}
