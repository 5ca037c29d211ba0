package lab

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop/internal/lab/judge"
)

func predict(puzzle judge.Puzzle, lines ...string) Result {
	return (&Exercise{}).markPrediction(puzzle, []byte(strings.Join(lines, "\n")))
}

func TestAPredictionMayBeSpeltFreely(t *testing.T) {
	result := predict(fade, "# my answer", "", "1. NODE.ONEXITTRANSITIONDIDSTART  SceneA", "  - Node::onEnter(sceneB) // second",
		"（３）onExit　sceneA", "4\tcleanup scene A;")
	assert.Equal(t, Passed, result.Status, result.Message)
}

func TestAMistakeIsPlacedAndTheAnswerIsKeptBack(t *testing.T) {
	const first = "onExitTransitionDidStart sceneA"
	for second, want := range map[string]string{
		"onExit sceneA":      "does happen, but something else comes first",
		"onExit sceneB":      "is not in this scenario's list.",
		first:                "does not happen again",
		"onEnter":            "needs more after its name",
		"Node.clenup sceneA": `(did you mean "Node.cleanup"?)`,
	} {
		result := predict(fade, first, second)
		assert.Equal(t, 2, result.Points)
		assert.Contains(t, result.Message, "answer.txt:2: ")
		assert.Contains(t, result.Message, want)
		assert.Contains(t, result.Message, "made by Director.setNextScene, in frame 2")
		assert.NotContains(t, result.Message, "onEnter sceneB")
	}
}

func TestTooFewLinesAndTooManyBothCostMarks(t *testing.T) {
	right := strings.Split(strings.TrimSpace(spell(fade)), "\n")
	assert.Equal(t, 7, predict(fade, right[:3]...).Points)
	assert.Equal(t, 5, predict(fade, append(right, right...)...).Points)
	assert.Equal(t, NotStarted, predict(fade, "# nothing yet").Status)
}

func TestAMethodThatTwoClassesShareNeedsItsClass(t *testing.T) {
	puzzle := judge.Puzzle{Calls: []judge.Call{{Name: "GLView.destructor"}, {Name: "Application.destructor"}}}
	result := predict(puzzle, "destructor", "destructor")
	assert.Zero(t, result.Points)
	assert.Contains(t, result.Message, "needs its class")
}

func TestThreadsMayInterleaveInAnyLegalWay(t *testing.T) {
	puzzle := judge.Puzzle{Calls: []judge.Call{
		{Name: "send", Thread: "ui"}, {Name: "draw", Thread: "gl"}, {Name: "receive", Thread: "gl", After: []int{0}}, {Name: "leave", Thread: "ui"},
	}}
	for order, legal := range map[string]bool{
		"send draw receive leave": true, "draw send leave receive": true, "send leave draw receive": true,
		"draw receive send leave": false, "leave send draw receive": false,
	} {
		assert.Equal(t, legal, predict(puzzle, strings.Fields(order)...).Status == Passed, order)
	}
}

func FuzzPrediction(f *testing.F) {
	f.Add(spell(fade))
	f.Add("1.\n\x00 é\xff #\n)(")
	f.Fuzz(func(t *testing.T, answer string) {
		result := predict(fade, answer)
		assert.Equal(t, result.Points == FullMarks, result.Status == Passed)
		assert.Less(t, len(result.Message), 1200)
	})
}
