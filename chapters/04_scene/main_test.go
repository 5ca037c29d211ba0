package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/internal/chaptertest"
	"github.com/glassloop/glassloop/trace/tracetest"
)

func play(t *testing.T, steps string) glassloop.Result {
	t.Helper()
	return chaptertest.Play(t, program(), steps)
}

func playStack(t *testing.T, steps string) glassloop.Result {
	t.Helper()
	return chaptertest.Play(t, program(), steps, "-demo", "stack", "-dt", "0.125")
}

func TestTheStoriesShowTheLivesOfNodes(t *testing.T) {
	assert.Regexp(t, "(?s)Node.onEnter sprite.*MenuItem.activate.*Node.destructor sprite", chaptertest.Story(t, program).Stdout)
	assert.Regexp(t, "(?s)pushScene.*popScene.*replaceScene", chaptertest.Story(t, program, "-demo", "stack").Stdout)
}

func TestASceneEntersInTheFirstFrameAndNotInRunWithScene(t *testing.T) {
	run := play(t, "frames 1")

	tracetest.Never(t, run.Frame(0), "Node.onEnter")
	tracetest.Inside(t, run, "Director.setNextScene", "Node.onEnter")
}

func TestANodesLifeIsEnterDrawExitCleanupDestructor(t *testing.T) {
	run := play(t, "frames 1")

	tracetest.Sequence(t, run, "Node.onEnter sprite", "Node.onEnterTransitionDidFinish sprite", "Node.draw sprite",
		"Node.onExit sprite", "Node.cleanup sprite", "Node.destructor sprite")
}

func TestNodesAreDrawnByZAndNotAsTheyWereAdded(t *testing.T) {
	run := play(t, "frames 1")

	tracetest.InOrder(t, run, "Node.addChild child=menu", "Node.addChild child=label", "Node.addChild child=sprite")
	tracetest.Sequence(t, run, "Node.draw layer", "Node.draw sprite", "Node.draw normalImage", "Node.draw label")
}

func TestTheCloseButtonOnlyAsksAndTheNextPassDestroysIt(t *testing.T) {
	run := play(t, "frames 1; tap 920 600; frames 1")

	tracetest.Inside(t, run, "MenuItem.activate closeItem", "Director.end")
	tracetest.Never(t, run.Frame(1), "Node.onExit")
	tracetest.InOrder(t, run.Frame(2), "Director.purgeDirector", "Node.destructor closeItem", "GLView.destructor")
}

func TestAButtonActsOnlyIfTheFingerLiftsOnIt(t *testing.T) {
	run := play(t, "frames 1; down 920 600; frames 1; move 480 320; up 480 320; frames 1")

	tracetest.Count(t, run.Frame(2), "Node.draw selectedImage", 1)
	tracetest.Never(t, run, "MenuItem.activate")
}

func TestAPushedSceneCoversTheOldOneWithoutCleaningItUp(t *testing.T) {
	run := playStack(t, "frames 1; push B; frames 1; pop; frames 1")

	tracetest.Sequence(t, run.Frame(2), "Node.onExit sceneA", "Node.onEnter sceneB")
	tracetest.Never(t, run.Frame(2), "Node.cleanup")
	tracetest.InOrder(t, run.Frame(3), "Node.onExit sceneB", "Node.cleanup sceneB", "Node.destructor sceneB", "Node.onEnter sceneA")
}

func TestAReplacedSceneIsGoneForGood(t *testing.T) {
	run := playStack(t, "frames 1; replace B; frames 1")

	tracetest.InOrder(t, run.Frame(2), "Node.onExit sceneA", "Node.cleanup sceneA", "Node.destructor sceneA", "Node.onEnter sceneB")
}

func TestBothScenesRunDuringATransition(t *testing.T) {
	run := playStack(t, "frames 1; replace B fade 0.5; frames 10")

	tracetest.Sequence(t, run, "Node.onExitTransitionDidStart sceneA", "Node.onEnter sceneB",
		"Node.onExit sceneA", "Node.onEnterTransitionDidFinish sceneB")
	tracetest.Count(t, run.Frame(3), "Node.update scene*", 2)
}

func TestPoppingTheLastSceneEndsTheProgram(t *testing.T) {
	run := playStack(t, "frames 1; pop")

	tracetest.Inside(t, run, "Director.popScene", "Director.end")
	tracetest.Count(t, run.Frame(2), "Director.purgeDirector", 1)
}

func TestAStepOfTheStackSaysWhichDemoHasIt(t *testing.T) {
	run := glassloop.Play(program(), "-do", "push B")

	assert.Equal(t, 2, run.Code)
	assert.Contains(t, run.Stderr, `"push B": this step needs -demo stack`)
}
