package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/internal/chaptertest"
	"github.com/glassloop/glassloop/trace/tracetest"
)

func play(t *testing.T, steps string, args ...string) glassloop.Result {
	t.Helper()
	return chaptertest.Play(t, program(), steps, args...)
}

func TestTheStoryShowsTheDelegatesFourCallsAndNothingInsideAFrame(t *testing.T) {
	run := chaptertest.Story(t, program)

	assert.Regexp(t, "(?s)initGLContextAttrs.*DidFinishLaunching.*DidEnterBackground.*WillEnterForeground.*menuCloseCallback", run.Stdout)
	assert.NotContains(t, run.Stdout, "drawScene")
}

func TestTheWholeGameHappensInsideRun(t *testing.T) {
	run := play(t, "frames 1; minimize; restore; frames 1")

	tracetest.Sequence(t, run, "Application.constructor", "Application.run", "exit Application.run code=0", "Application.destructor")
	tracetest.Inside(t, run, "Application.run", "AppDelegate.*")
	tracetest.Inside(t, run, "Application.run", "Director.mainLoop")
}

func TestTheBuffersAreChosenBeforeTheLaunchOpensTheWindow(t *testing.T) {
	run := play(t, "frames 1")

	tracetest.InOrder(t, run, "AppDelegate.initGLContextAttrs", "AppDelegate.applicationDidFinishLaunching")
	tracetest.Inside(t, run, "AppDelegate.applicationDidFinishLaunching", "GLView.initWithRect")
}

func TestNoFrameIsDrawnUntilTheLaunchHasReturned(t *testing.T) {
	run := play(t, "frames 1")

	tracetest.Sequence(t, run, "exit AppDelegate.applicationDidFinishLaunching ok=true", "Director.drawScene")
}

func TestAMinimisedGameIsToldOnceAndDrawsNothing(t *testing.T) {
	run := play(t, "frames 1; minimize; minimize; wait 60; restore; restore; frames 1")

	tracetest.Sequence(t, run, "Director.drawScene",
		"AppDelegate.applicationDidEnterBackground", "AppDelegate.applicationWillEnterForeground", "Director.drawScene")
}

func TestTheDelegateIsNotToldOfTheEnd(t *testing.T) {
	run := play(t, "frames 1; close")

	tracetest.Count(t, run.Frame(2), "Director.purgeDirector", 1)
	tracetest.Never(t, append(run.Frame(1), run.Frame(2)...), "AppDelegate.*")
}

func TestAFailedLaunchDrawsNothingAndLeavesNothingOpen(t *testing.T) {
	run := glassloop.Play(program(), "-fail-launch")

	assert.Equal(t, 1, run.Code)
	assert.Equal(t, "01_winmain: the launch failed: the delegate was told to fail (-fail-launch)\n", run.Stderr)
	tracetest.Never(t, run, "Director.mainLoop", "Node.onEnter")
	tracetest.InOrder(t, run, "GLView.initWithRect", "exit Application.run code=1", "Director.purgeDirector", "GLView.destructor")
	tracetest.Rules(t, run) // one of which is that every node has been destroyed
}

func TestASecondApplicationIsRefusedByName(t *testing.T) {
	free, err := app.Claim("01_winmain") // as Main does, and Play does not
	require.NoError(t, err)
	defer free()
	run := glassloop.Play(program(), "-second")

	assert.Equal(t, 1, run.Code)
	assert.Contains(t, run.Stderr, `cannot start "a second game": this process already runs the Application of "01_winmain"`)
}
