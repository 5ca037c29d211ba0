package main

import (
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/device"
	"github.com/glassloop/glassloop/examples/hello/hello"
	"github.com/glassloop/glassloop/trace/tracetest"
)

// play runs the chapter's program in a small window, and expects it to go well.
func play(t *testing.T, steps string, args ...string) glassloop.Result {
	t.Helper()
	run := glassloop.Play(program(), append([]string{"-size", "240x160", "-do", steps}, args...)...)
	require.Equal(t, 0, run.Code, run.Stderr)
	tracetest.Rules(t, run)
	return run
}

const loss = "lose; wait 0.5; regain; frames 2;"

func TestTheStoryIsShortAndRepeatsExactly(t *testing.T) {
	run := glassloop.Play(program(), "-renderer", "none")

	assert.Equal(t, 0, run.Code)
	tracetest.Rules(t, run)
	tracetest.InOrder(t, run, "App.InitDeviceObjects", "App.RestoreDeviceObjects", "exit IDirect3DDevice9.Present hr=S_OK",
		"Device.state state=lost", "Kernel32.Sleep ms=100", "exit IDirect3DDevice9.TestCooperativeLevel hr=D3DERR_DEVICELOST",
		"Device.state state=not-reset", "App.InvalidateDeviceObjects", "Device.state state=operational",
		"App.RestoreDeviceObjects", "exit IDirect3DDevice9.Present hr=S_OK", "App.DeleteDeviceObjects", "App.FinalCleanup")
	assert.LessOrEqual(t, strings.Count(run.Stdout, "\n"), 85)
	assert.Equal(t, run.Stdout, glassloop.Play(program(), "-renderer", "none").Stdout)
}

func TestTheCodeTimersCountWhatTheTraceHolds(t *testing.T) {
	run := play(t, "frames 2; lose; wait 0.5; regain; frames 1", "-dt", "0.25", "-renderer", "none")

	assert.Regexp(t, `(?m)^ +1 +1400.0000 +0.0000 .* CD3DApplication.Run$`, run.Stdout)
	assert.Regexp(t, `(?m)^ +7 +1000.0000 .* CD3DApplication.Render3DEnvironment$`, run.Stdout)
	assert.Regexp(t, `(?m)^ +4 +400.0000 .* Kernel32.Sleep$`, run.Stdout)
	assert.Regexp(t, `(?m)^Took no time: FrameMove x 4, Render x 4,`, run.Stdout)
}

func TestALeakFailsTheResetByName(t *testing.T) {
	run := glassloop.Play(program(), "-leak", "-renderer", "none")

	assert.Equal(t, 1, run.Code)
	assert.Regexp(t, `D3DERR_INVALIDCALL(?s:.*)"reflection" \(default pool\), made at chapters/06_d3dapp/terrain/terrain.go:`, run.Stderr)
	tracetest.Count(t, run, "App.FinalCleanup", 1)
}

func TestTheFrozenTerrainIsTheSameAfterThreeLosses(t *testing.T) {
	const start = "frames 2; freeze; frames 1;"
	before := play(t, start, "-bare")
	after := play(t, start+loss+loss+loss, "-bare")

	tracetest.Count(t, after, "Device.state state=lost", 3)
	assert.True(t, assert.ObjectsAreEqual(before.Picture, after.Picture))
	assert.False(t, assert.ObjectsAreEqual(before.Picture, play(t, start+"step; frames 1", "-bare").Picture), "a step should show")
}

func TestTheOverlayTellsOfALoss(t *testing.T) {
	calm := play(t, "freeze; frames 3", "-size", "480x160")
	lost := play(t, "freeze;"+loss, "-size", "480x160")

	tracetest.Count(t, lost, "App.Render", 3)
	assert.False(t, assert.ObjectsAreEqual(calm.Picture, lost.Picture))
}

func TestTimeSpentLostOrMinimisedIsNotHandedToFrameMove(t *testing.T) {
	run := play(t, "frames 2; lose; wait 60; regain; frames 2; minimize; wait 60; restore; frames 2", "-dt", "0.125", "-renderer", "none")

	tracetest.Count(t, run, "App.FrameMove", 7)
	tracetest.Count(t, run, "App.FrameMove elapsed=0.125", 6)
}

func TestAMinimisedProgramBlocksInsteadOfDrawing(t *testing.T) {
	run := play(t, "frames 1; minimize; wait 5; restore; frames 1", "-renderer", "none")

	tracetest.InOrder(t, run, "MsgProc.WM_SIZE kind=minimized", "User32.GetMessage", "MsgProc.WM_SIZE kind=restored")
	tracetest.Count(t, run, "App.Render", 2)
	tracetest.Never(t, run, "Kernel32.Sleep", "IDirect3DDevice9.Reset")
}

func TestFullScreenHoldsThePointerOnlyWhileItDraws(t *testing.T) {
	run := play(t, "frames 1; fullscreen; frames 1;"+loss+"close", "-renderer", "none")

	held, free := "User32.ClipCursor shown=false confined=true", "User32.ClipCursor shown=true confined=false"
	tracetest.Sequence(t, run, held, "Device.state state=lost", free, held, free)
}

func TestAResizeWhileLostTakesEffectAtTheRecovery(t *testing.T) {
	run := play(t, "frames 1; lose; wait 0.2; resize 100 80; wait 0.2; regain; frames 1")

	tracetest.Count(t, run, "IDirect3DDevice9.Reset", 1)
	tracetest.Count(t, run, "IDirect3DDevice9.Reset w=100 h=80", 1)
	assert.Equal(t, image.Pt(100, 80), run.Picture.Rect.Size())
}

func TestACommandIsDoneBeforeTheNextStep(t *testing.T) {
	run := play(t, "fullscreen; lose; regain; frames 2", "-renderer", "none")

	tracetest.InOrder(t, run, "exit CD3DApplication.ToggleFullscreen", "Script.step lose")
}

func TestFramesThatCanNeverComeAreAnError(t *testing.T) {
	for _, steps := range []string{"lose; frames 2", "minimize; frames 1"} {
		run := glassloop.Play(program(), "-renderer", "none", "-do", steps)

		assert.Equal(t, 1, run.Code)
		assert.Contains(t, run.Stderr, "no frame will come")
		tracetest.Count(t, run, "App.FinalCleanup", 1)
	}
}

func TestHelloWorldLooksAsItDoesOnTheDesktop(t *testing.T) {
	desktop := glassloop.Play(glassloop.Program{Delegate: hello.New()}, "-size", "240x160", "-do", "frames 2")
	hosted := play(t, "frames 1;"+loss+"change-device; resize 300 100; frames 1; resize 240 160; frames 1", "-demo", "hello")

	aboveStats := 110 * desktop.Picture.Stride
	assert.True(t, assert.ObjectsAreEqual(desktop.Picture.Pix[:aboveStats], hosted.Picture.Pix[:aboveStats]))
	tracetest.Count(t, hosted, "AppDelegate.applicationDidFinishLaunching", 1)
}

func TestHelloWorldsButtonEndsTheFramework(t *testing.T) {
	run := glassloop.Play(program(), "-demo", "hello", "-renderer", "none")

	assert.Equal(t, 0, run.Code)
	tracetest.InOrder(t, run, "IDirect3DDevice9.Reset", "HelloWorld.menuCloseCallback", "Director.purgeDirector",
		"IDirect3DDevice9.Release refs=0", "Application.destructor")
	tracetest.Rules(t, run)
}

func TestHelloWorldHearsOfMinimising(t *testing.T) {
	run := play(t, "frames 1; minimize; restore; frames 1", "-demo", "hello", "-renderer", "none")

	tracetest.InOrder(t, run, "AppDelegate.applicationDidEnterBackground", "AppDelegate.applicationWillEnterForeground", "Director.drawScene")
}

type failedLaunch struct{ hello.AppDelegate }

func (failedLaunch) DidFinishLaunching(*app.Application) error { return errors.New("no save file") }

func TestAFailedLaunchIsReportedOnceAndMakesNoDevice(t *testing.T) {
	run := glassloop.Play(glassloop.Program{Delegate: failedLaunch{}, Host: &glassloop.D3DApp{}})

	assert.Equal(t, 1, run.Code)
	assert.Equal(t, 1, strings.Count(run.Stderr, "no save file"))
	tracetest.Never(t, run, "IDirect3D9.CreateDevice")
}

type panicky struct{ *probe }

func (panicky) Render(*device.Device) error { panic("oops") }

func TestAPanicShowsTheCallsThatLedToIt(t *testing.T) {
	run := glassloop.Play(glassloop.Program{Host: &glassloop.D3DApp{App: panicky{newProbe()}}})

	assert.Equal(t, 1, run.Code)
	assert.Regexp(t, `(?s)oops.*CD3DApplication.Run .*CD3DApplication.Render3DEnvironment .*App.Render `, run.Stderr)
}
