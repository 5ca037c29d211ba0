package stack_test

import (
	"fmt"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/examples/stack"
)

func ExampleProgram() {
	run := glassloop.Play(stack.Program(), "-renderer", "none", "-do", "frames 1; push B; frames 1; pop; frames 1")

	for _, line := range run.Match("Node.onEnter scene*", "Node.destructor scene*").Lines() {
		fmt.Println(line)
	}
	// Output:
	// 1 Node.onEnter sceneA
	// 2 Node.onEnter sceneB
	// 3 Node.destructor sceneB
	// 3 Node.onEnter sceneA
	// 4 Node.destructor sceneA
}
