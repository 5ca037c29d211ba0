package main

import (
	"errors"
	"image"
	"image/color"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/rules"
	"github.com/glassloop/glassloop/trace/tracetest"
)

// play runs HelloWorld on a small screen, which is quicker to draw.
func play(t *testing.T, steps string, flags ...string) glassloop.Result {
	run := glassloop.Play(program(), append(flags, "-size", "240x160", "-do", steps)...)
	require.Zero(t, run.Code, run.Stderr)
	return run
}

func TestTheStoryIsShortBreaksNoRuleAndRepeatsExactly(t *testing.T) {
	first, second := glassloop.Play(program(), "-renderer", "none"), glassloop.Play(program(), "-renderer", "none")
	require.Zero(t, first.Code, first.Stderr)

	assert.Less(t, strings.Count(first.Stdout, "\n"), 100)
	assert.Regexp(t, `ui thread +\| gl thread`, first.Stdout)
	assert.Regexp(t, `runEvent touch .*#2, waited 16.67ms`, first.Stdout)
	tracetest.Rules(t, first)
	tracetest.InOrder(t, first, "AppDelegate.applicationDidFinishLaunching", "GLView.handleTouchesEnd",
		"AppDelegate.applicationDidEnterBackground", "AppDelegate.applicationWillEnterForeground",
		"TextureCache.reloadAllTextures", "GLView.setFrameSize", "Director.end", "Application.destructor")

	timeless := func(log trace.Log) trace.Log {
		for i := range log {
			log[i].Wall = 0
		}
		return log
	}
	assert.Equal(t, timeless(first.Log), timeless(second.Log))
}

func TestRunReturnsBeforeTheFirstFrame(t *testing.T) {
	run := play(t, "frames 2")

	tracetest.Inside(t, run, "Cocos2dxRenderer.nativeInit", "Application.run")
	tracetest.InOrder(t, run, "exit Application.run code=0", "Director.mainLoop")
	tracetest.Inside(t, run, "Cocos2dxRenderer.nativeRender", "Director.mainLoop")
	tracetest.Count(t, run, "Director.mainLoop", 2)
}

func TestVsyncPacesTheFramesAndTheIntervalDoesNot(t *testing.T) {
	p := program()
	p.Delegate = glassloop.Game{Scene: func(stage *scene.Stage) (scene.Noder, error) {
		stage.SetAnimationInterval(time.Second / 10)
		return scene.NewScene(stage), nil
	}}
	run := glassloop.Play(p, "-renderer", "none", "-do", "wait 1")

	tracetest.Count(t, run, "Director.drawScene", 61) // at 0, and at each vsync up to 1
}

func TestAPhoneCallCostsTheContextOnlyIfAsked(t *testing.T) {
	const call = "frames 1; lock; wait 60; unlock; frames 1"

	tracetest.Never(t, play(t, call), "TextureCache.reloadAllTextures")
	tracetest.InOrder(t, play(t, call, "-release-context"),
		"EGL10.eglDestroyContext", "TextureCache.reloadAllTextures", "AppDelegate.applicationWillEnterForeground")
}

func share(picture *image.RGBA, c color.RGBA) float64 {
	count := 0
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y) == c {
				count++
			}
		}
	}
	return float64(count) / float64(picture.Rect.Dx()*picture.Rect.Dy())
}

func TestSkippingTheReloadGivesBlackTextures(t *testing.T) {
	const steps = "frames 1; lose-context; frames 2"
	black := color.RGBA{A: 255}
	right, wrong := play(t, steps), play(t, steps, "-skip-reload")

	assert.Less(t, share(right.Picture, black), 0.01)
	assert.Greater(t, share(wrong.Picture, black), 0.1)
	assert.Equal(t, black, wrong.Picture.RGBAAt(120, 80), "the logo")
	violations := rules.Check(wrong.Log)
	require.Len(t, violations, 1)
	assert.Equal(t, "new-context-announced", violations[0].Rule.Name)
}

func TestTouchingTheSceneFromTheUIThreadSaysToUseQueueEvent(t *testing.T) {
	run := glassloop.Play(program(), "-touch-from-ui", "-renderer", "none")

	assert.Equal(t, 1, run.Code)
	assert.Regexp(t, `(?s)the ui thread.*queueEvent.*mistakes\.go.*onTouchEvent`, run.Stderr)
	tracetest.InOrder(t, run, "Application.destructor", "exit GLThread.guardedRun")
	tracetest.Rules(t, run)
}

type fragile struct{ scene.Layer }

func (*fragile) OnEnter() { panic("boom") }

func TestAPanicOnTheGLThreadShowsTheCallsThatLedThere(t *testing.T) {
	p := program()
	p.Delegate = glassloop.Game{Scene: func(stage *scene.Stage) (scene.Noder, error) {
		root := scene.NewScene(stage)
		root.AddChild(scene.New(stage, &fragile{}))
		return root, nil
	}}
	run := glassloop.Play(p, "-renderer", "none", "-do", "frames 5; home; return; frames 5")

	assert.Equal(t, 1, run.Code)
	assert.Regexp(t, `(?s)panic: boom.*main_test\.go.*thread gl.*guardedRun.*onDrawFrame.*mainLoop.*Node\.onEnter`, run.Stderr)
	tracetest.InOrder(t, run, "EGL10.eglTerminate", "Thread.uncaughtException", "Cocos2dxActivity.onDestroy")
	tracetest.Rules(t, run)
}

// A delegator hides itself from a goroutine of its own, and waits for that.
type delegator struct {
	scene.Layer
	deferDone bool
	done      chan struct{}
}

func (d *delegator) OnEnter() {
	go func() {
		if d.deferDone {
			defer close(d.done)
		}
		d.SetVisible(false)
	}()
	<-d.done
}

func TestAWorkerThatTouchesTheSceneEndsTheRunEvenIfTheGLThreadWaitsForIt(t *testing.T) {
	t.Parallel() // a stuck GL thread is given a real second
	for _, deferDone := range []bool{true, false} {
		node := &delegator{deferDone: deferDone, done: make(chan struct{})}
		p := program()
		p.Delegate = glassloop.Game{Scene: func(stage *scene.Stage) (scene.Noder, error) { return scene.New(stage, node), nil }}
		run := glassloop.Play(p, "-renderer", "none", "-quiet", "-do", "frames 5")

		assert.Equal(t, 1, run.Code)
		assert.Regexp(t, `(?s)a worker goroutine.*queueEvent.*Perform.*main_test\.go`, run.Stderr)
		tracetest.InOrder(t, run, "Node.onEnter", "exit Cocos2dxActivity.onDestroy")
		if !deferDone {
			close(node.done) // so that the test leaves no thread behind
		}
	}
}

func TestKeysAreTracedUnderAndroidsName(t *testing.T) {
	run := play(t, "frames 1; key menu; frames 1")

	tracetest.InOrder(t, run, "GLThread.runEvent key", "KeypadDispatcher.dispatchKeypadMSG menu")
	tracetest.Never(t, run, "GLView.onGLFWKeyCallback")
}

func TestAFailedLaunchDrawsNothingAndExitsWithOne(t *testing.T) {
	p := program()
	p.Delegate = glassloop.Game{Scene: func(*scene.Stage) (scene.Noder, error) { return nil, errors.New("no art") }}
	run := glassloop.Play(p, "-renderer", "none")

	assert.Equal(t, 1, run.Code)
	assert.Contains(t, run.Stderr, "no art")
	tracetest.Never(t, run, "Director.mainLoop", "AppDelegate.applicationDidEnterBackground")
	tracetest.Rules(t, run)
}

func TestWaitingForFramesInTheBackgroundIsAnError(t *testing.T) {
	run := glassloop.Play(program(), "-renderer", "none", "-do", "frames 1; home; frames 1")

	assert.Equal(t, 1, run.Code)
	assert.Contains(t, run.Stderr, `"frames 1": no frame will come`)
}

func TestBreakoutRunsUnchanged(t *testing.T) {
	run := glassloop.Play(program(), "-demo", "breakout", "-renderer", "none")
	require.Zero(t, run.Code, run.Stderr)

	tracetest.InOrder(t, run, "GLView.handleTouchesEnd", "Director.replaceScene", "AppDelegate.applicationDidEnterBackground",
		"TextureCache.reloadAllTextures", "GLView.setFrameSize")
	tracetest.Rules(t, run)
}
