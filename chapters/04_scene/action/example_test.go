package action_test

import (
	"fmt"
	"time"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/04_scene/action"
)

func Example() {
	manager := action.NewManager(nil)
	node := newPuppet(manager) // in a game, any scene node

	out := action.MoveBy(time.Second, geom.Pt(80, 0))
	run := node.Run(action.Sequence(
		out,
		action.Call(func() { fmt.Println("turning round") }),
		action.Reverse(out),
	))
	for !run.Done() {
		manager.Update(time.Second / 2) // in a game, the scheduler does this
		fmt.Println(node.Position().X)
	}
	// Output:
	// 0
	// 40
	// turning round
	// 80
	// 40
	// 0
}
