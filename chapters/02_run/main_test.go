package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/02_run/runloop"
	"github.com/glassloop/glassloop/internal/chaptertest"
	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/tracetest"
)

func play(t *testing.T, loop, steps string) glassloop.Result {
	t.Helper()
	return chaptertest.Play(t, program(), steps, "-loop", loop)
}

func TestTheStoryShowsTheLaunchAndTheLoopWithMainLoopClosed(t *testing.T) {
	for _, loop := range runloop.Choices() {
		run := chaptertest.Story(t, program, "-loop", loop.Name)

		assert.Regexp(t, "(?s)setDesignResolutionSize.*Kernel32.Sleep.*menuCloseCallback.*returns code=0", run.Stdout)
		assert.NotContains(t, run.Stdout, "drawScene")
	}
}

func TestTheLaunchChoosesTheArtBeforeItBuildsTheScene(t *testing.T) {
	run := play(t, "deadline", "frames 1")

	tracetest.InOrder(t, run.Frame(0), "GLView.initWithRect", "Director.setOpenGLView", "Director.setAnimationInterval",
		"GLView.setDesignResolutionSize", "Director.setContentScaleFactor", "FileUtils.setSearchPaths",
		"TextureCache.addImage", "Director.runWithScene")
}

func TestTheFramebuffersHeightChoosesTheArt(t *testing.T) {
	for _, c := range []struct{ size, density, art string }{
		{"480x320", "1", "small"}, {"480x321", "1", "medium"}, {"1024x768", "1", "medium"}, {"1024x769", "1", "large"}, {"960x640", "2", "large"},
	} {
		run := chaptertest.Play(t, program(), "close", "-size", c.size, "-density", c.density)

		tracetest.Count(t, run, "TextureCache.addImage "+c.art+"/logo.png", 1)
	}
}

func TestEveryLoopPurgesTheDirectorOnceHoweverTheGameEnds(t *testing.T) {
	for _, loop := range runloop.Choices() {
		for _, steps := range []string{"", "close", "end", "frames 1; close", "frames 1; tap 920 600", "frames 1; minimize; close", "frames 1; minimize; end; frames 1"} {
			run := play(t, loop.Name, steps)

			tracetest.Sequence(t, run, "Director.end", "Director.purgeDirector", "GLView.destructor", "exit Application.run code=0")
		}
	}
}

func TestTheGameCannotTellWhichLoopRunsIt(t *testing.T) {
	const steps = "frames 2; tap 9 9; pause; frames 1; resume; restart; frames 2; end"
	want := play(t, "deadline", steps).Match("Node.*", "Director.*", "Scheduler.*").Lines()

	for _, loop := range runloop.Choices() {
		assert.Equal(t, want, play(t, loop.Name, steps).Match("Node.*", "Director.*", "Scheduler.*").Lines(), loop.Name)
	}
}

func TestThePumpCentresAndShowsTheWindowOnlyAfterTheLaunch(t *testing.T) {
	run := play(t, "2.2", "frames 1")

	tracetest.InOrder(t, run, "exit AppDelegate.applicationDidFinishLaunching", "EGLView.centerWindow", "User32.ShowWindow", "Director.mainLoop")
}

func TestThePumpTranslatesAKeyAndThenDispatchesIt(t *testing.T) {
	run := play(t, "2.2", "key a")

	tracetest.Sequence(t, run, "User32.TranslateMessage", "User32.DispatchMessage WM_KEYDOWN",
		"User32.DispatchMessage WM_CHAR", "User32.DispatchMessage WM_KEYUP")
}

func TestAnAcceleratorNeverReachesTheWindow(t *testing.T) {
	run := play(t, "2.2", "key escape")

	tracetest.Inside(t, run, "User32.TranslateAccelerator escape", "Director.end")
	tracetest.Never(t, run, "User32.DispatchMessage WM_KEYDOWN")
}

func TestThePumpDrawsOnlyWhenNoMessageIsWaiting(t *testing.T) {
	// The stall makes a frame overdue, and still the messages go first.
	run := play(t, "2.2", "frames 1; stall 1;"+strings.Repeat("move 1 1;", 100)+"frames 1")

	tracetest.Count(t, run.Frame(1), "User32.DispatchMessage WM_MOUSEMOVE", 100)
	tracetest.Never(t, run, "GLView.pollEvents")
}

func TestThePumpEndsOnlyWhenItFindsWMQuit(t *testing.T) {
	run := play(t, "2.2", "frames 1; close")

	tracetest.InOrder(t, run, "User32.DispatchMessage WM_CLOSE", "Director.purgeDirector", "User32.DestroyWindow",
		"User32.PostQuitMessage code=0", "User32.PeekMessage WM_QUIT", "exit Application.run code=0")
}

func TestAPumpHearsACloseThatCameBeforeIt(t *testing.T) {
	p := program()
	p.Host = &glassloop.Desktop{Loop: runloop.PeekMessage}

	tracetest.Count(t, chaptertest.Play(t, p, "close"), "User32.DispatchMessage WM_CLOSE", 1)
}

func TestAfterTheCloseBoxALoopThatPollsRunsOneMorePass(t *testing.T) {
	run := play(t, "3.13", "frames 1; close")

	tracetest.InOrder(t, run, "exit GLView.windowShouldClose close=true", "Director.end", "Director.mainLoop", "Director.purgeDirector")
}

func TestDeadlineMakesTheSameCallsAsGrid(t *testing.T) {
	const steps = "frames 2; pause; frames 1; resume; stall 1; stop; frames 1; start; restart; frames 2; close"

	assert.Equal(t, play(t, "3.13", steps).Lines(), play(t, "deadline", steps).Lines())
}

func TestWhileMinimisedGridGoesOnAndDeadlineBlocks(t *testing.T) {
	const steps = "frames 1; minimize; wait 1; restore; frames 1; end"

	tracetest.Count(t, play(t, "3.13", steps), "Director.mainLoop", 1+60+1+1)
	run := play(t, "deadline", steps)
	tracetest.Count(t, run, "Director.mainLoop", 1+1+1)
	tracetest.Count(t, run, "GLView.waitEvents", 1)
}

func TestDeadlineDoesNotCatchUpAfterAStallOrARestore(t *testing.T) {
	for _, hiatus := range []string{"stall 1", "minimize; wait 1; restore"} {
		var slept []bool // before each pass
		for _, sleep := range play(t, "deadline", "frames 2;"+hiatus+"; frames 3").Match("Kernel32.Sleep") {
			slept = append(slept, slices.Contains(sleep.Args, trace.Int("times", 1)))
		}

		assert.Equal(t, []bool{false, true, false, true, true}, slept, "only the first frame after %q is due at once", hiatus)
	}
}
