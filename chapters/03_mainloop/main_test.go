package main

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/internal/chaptertest"
	"github.com/glassloop/glassloop/trace/tracetest"
)

func play(t *testing.T, steps string, args ...string) glassloop.Result {
	t.Helper()
	return chaptertest.Play(t, program(), steps, args...)
}

func TestTheStoryShowsAllThreeBranchesOfMainLoopAndNoNodes(t *testing.T) {
	run := chaptertest.Story(t, program)

	assert.Regexp(t, "(?s)Director.drawScene.*Director.restartDirector.*Director.purgeDirector", run.Stdout)
	assert.NotContains(t, run.Stdout, "Node.")
}

func TestAFrameReadsInputThenUpdatesThenDrawsThenEmptiesThePool(t *testing.T) {
	run := play(t, "frames 1")

	tracetest.InOrder(t, run.Frame(1),
		"Director.calculateDeltaTime", "GLView.pollEvents",
		"Director.event EVENT_BEFORE_UPDATE", "Scheduler.update", "Director.event EVENT_AFTER_UPDATE",
		"Renderer.clear", "Director.setNextScene", "Scene.render", "Director.event EVENT_AFTER_VISIT",
		"Director.showStats", "Director.event EVENT_AFTER_DRAW", "GLView.swapBuffers",
		"exit Director.drawScene", "AutoreleasePool.clear", "exit Director.mainLoop")
}

func TestWhatTheLaunchAutoreleasedIsReleasedAfterTheFirstFrame(t *testing.T) {
	run := play(t, "frames 2")

	tracetest.Count(t, run.Frame(1), "Ref.release sprite count=1", 1) // the one left is its parent's
	tracetest.Count(t, run.Frame(2), "AutoreleasePool.clear objects=0", 1)
}

func TestEndWaitsForTheNextPass(t *testing.T) {
	run := play(t, "frames 1; end; frames 1")

	tracetest.InOrder(t, run, "Director.end", "Director.mainLoop", "Director.purgeDirector")
	tracetest.Never(t, run.Frame(2), "Director.drawScene")
}

func TestAPausedGameIsDrawnButNotUpdated(t *testing.T) {
	run := play(t, "frames 1; pause; frames 1; resume; frames 1")

	tracetest.Count(t, run.Frame(2), "Scene.render", 1)
	tracetest.Never(t, run.Frame(2), "Scheduler.update")
	tracetest.Count(t, run.Frame(3), "Scheduler.update dt=0", 1)
}

func TestAStoppedGameStillHasPassesButTheyDoNothing(t *testing.T) {
	run := play(t, "frames 1; stop; frames 2; start; frames 1")

	tracetest.Count(t, run.Frame(2), "Director.mainLoop", 1)
	tracetest.Never(t, run.Frame(2), "Director.drawScene", "AutoreleasePool.clear")
	tracetest.Count(t, run.Frame(4), "Scheduler.update dt=0", 1)
}

func TestAStallIsOneLongStepForTheGame(t *testing.T) {
	run := play(t, "frames 2; stall 3; frames 2", "-dt", "0.125")

	tracetest.Sequence(t, run, "Scheduler.update dt=0", "Scheduler.update dt=0.125", "Scheduler.update dt=3", "Scheduler.update dt=0.125")
}

func TestRestartRunsTheLaunchAgainInTheSameWindow(t *testing.T) {
	run := play(t, "frames 1; restart; frames 2")

	tracetest.InOrder(t, run.Frame(2), "Director.restartDirector", "Node.destructor scene", "AppDelegate.applicationDidFinishLaunching")
	tracetest.Count(t, run.Frame(3), "Node.onEnter scene", 1)
	tracetest.Count(t, run, "GLView.initWithRect", 1)
}

func TestARestartedGameLooksLikeANewOne(t *testing.T) {
	fresh := chaptertest.Run(t, program(), "-size", "240x160", "-do", "frames 1")
	restarted := chaptertest.Run(t, program(), "-size", "240x160", "-do", "frames 3; pause; restart; frames 2")

	assert.True(t, assert.ObjectsAreEqual(fresh.Picture, restarted.Picture))
}

func TestEndWinsOverRestart(t *testing.T) {
	run := play(t, "frames 1; end; restart; frames 1")

	tracetest.Never(t, run, "Director.restartDirector")
}

func TestTheStatsOverlayShowsTheFrameRateInTheBottomLeftCorner(t *testing.T) {
	slow := chaptertest.Run(t, program(), "-size", "480x320", "-dt", "0.1", "-do", "frames 3").Picture
	fast := chaptertest.Run(t, program(), "-size", "480x320", "-dt", "0.05", "-do", "frames 3").Picture

	var differs image.Rectangle // "10.0 fps" against "20.0 fps"
	for y := range 320 {
		for x := range 480 {
			if slow.RGBAAt(x, y) != fast.RGBAAt(x, y) {
				differs = differs.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	assert.True(t, !differs.Empty() && differs.In(image.Rect(0, 300, 12, 320)), "one digit should differ, not %v", differs)
}
