package judge_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop/examples/stack"
	"github.com/glassloop/glassloop/internal/lab/judge"
)

func Example() {
	part := judge.Part{Name: "a pushed scene enters", Run: func(t *judge.T) {
		t.Given("a push after frame 1")
		run := t.Play(stack.Program(), "-renderer", "none", "-do", "frames 1; push B")
		t.Expect(run.Match("Node.onEnter scene?"), "Node.onEnter sceneA", "Node.onEnter sceneB")
	}}
	fmt.Println(part.Judge("any seed").Failure)
	// Output:
	// given a push after frame 1
	// frame 1: expected Node.onEnter sceneB, saw nothing more
	// after these:
	//     Node.onEnter sceneA
}

func TestASeedAlwaysGivesTheSameInputsAndEachRoundItsOwn(t *testing.T) {
	throws := func(seed string) (thrown []int) {
		judge.Part{Run: func(t *judge.T) { thrown = append(thrown, t.Between(1, 1_000_000)) }}.Judge(seed)
		return thrown
	}
	first := throws("spring")
	assert.Equal(t, first, throws("spring"))
	assert.NotEqual(t, first, throws("autumn"))
	assert.NotEqual(t, first[0], first[1])
}

func TestAPartThatDoesNotReturnHasFailed(t *testing.T) {
	assert.Contains(t, judge.Part{Run: func(*judge.T) { panic("oops") }}.Judge("").Failure, "judge_test.go")
	assert.Contains(t, judge.Part{Run: func(*judge.T) { runtime.Goexit() }}.Judge("").Failure, "cut short")
}

func TestAPuzzleKnowsWhoMakesEachCall(t *testing.T) {
	calls := judge.Calls(judge.Trace(stack.Program(), 0, "frames 1"), "Node.onEnter sceneA", "Node.onEnter a1")
	assert.Equal(t, []judge.Call{
		{Name: "Node.onEnter", Detail: "sceneA", Frame: 1, Inside: "Director.setNextScene", Thread: "main"},
		{Name: "Node.onEnter", Detail: "a1", Frame: 1, Inside: "Node.onEnter", Thread: "main"},
	}, calls)
}
