package glassloop_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/trace/tracetest"
)

func TestAHeadlessRunWithNoScriptPlaysItsStoryAndCloses(t *testing.T) {
	onEachHost(t, func(t *testing.T, host string) {
		program := probed(host, nil)
		program.Story = "frames 3"
		run := glassloop.Play(program)

		require.Zero(t, run.Code, run.Stderr)
		tracetest.InOrder(t, run, "Script.step frames 3", "Director.purgeDirector", "exit Application.destructor")
		tracetest.Rules(t, run)
	})
}

func TestAScriptMayComeOnStandardInput(t *testing.T) {
	var stdout strings.Builder
	code, _ := glassloop.Run(t.Context(), probed("desktop", nil), strings.NewReader("frames 2\n"), &stdout, io.Discard, "-script", "-", "-all")

	assert.Zero(t, code)
	assert.Contains(t, stdout.String(), "Script.step frames 2")
}

func TestDtIsTheGamesStep(t *testing.T) {
	onEachHost(t, func(t *testing.T, host string) {
		run := glassloop.Play(probed(host, nil), "-dt", "0.25", "-do", "frames 4")

		tracetest.Count(t, run.Frame(3), "Node.update probe dt=0.25", 1)
	})
}

func TestFramesThatCanNeverComeAreAnErrorAndNoHang(t *testing.T) {
	onEachHost(t, func(t *testing.T, host string) {
		run := glassloop.Play(probed(host, nil), "-do", "frames 1; minimize; frames 1")

		assert.Equal(t, 1, run.Code)
		assert.Contains(t, run.Stderr, `-do:1: "frames 1": no frame will come`)
		tracetest.Rules(t, run)
	})
}

func TestAStepAfterTheEndIsReported(t *testing.T) {
	run := glassloop.Play(probed("desktop", nil), "-do", "end; frames 5; tap 1 1")

	assert.Zero(t, run.Code)
	assert.Equal(t, "game: -do:1: \"tap 1 1\": the program ended before this step\n", run.Stderr)
}

func TestAKeyPlaysItsSteps(t *testing.T) {
	program := probed("desktop", nil)
	program.Keys = glassloop.DesktopKeys()
	run := glassloop.Play(program, "-do", "frames 1; key p; frames 1; key r; frames 1")

	tracetest.Sequence(t, run, "Script.step key p", "Director.pause", "Script.step key r", "Director.resume")
}

func TestAKeyCanBeHeldAcrossFrames(t *testing.T) {
	run := glassloop.Play(probed("desktop", nil), "-do", "frames 1; hold left; frames 2; release left")

	tracetest.Sequence(t, run.Frame(1), "GLView.onGLFWKeyCallback left pressed=true")
	tracetest.Sequence(t, run.Frame(3), "GLView.onGLFWKeyCallback left pressed=false")
}

func TestNoStepOvertakesAKeyInTheMessagePump(t *testing.T) {
	run := glassloop.Play(probed("d3dapp", nil), "-do", "frames 1; change-device; lose; regain")

	tracetest.InOrder(t, run, "Script.step change-device", "User32.TranslateAccelerator", "Script.step lose")
}

// viewless is a delegate that forgets to open a window.
type viewless struct{ glassloop.Game }

func (viewless) DidFinishLaunching(*app.Application) error { return nil }

func TestAnIncompleteGameIsToldWhatItLacks(t *testing.T) {
	failing := func(*scene.Stage) (scene.Noder, error) { return nil, errors.New("no level 1") }
	onEachHost(t, func(t *testing.T, host string) {
		for want, delegate := range map[string]app.Delegate{
			"has no Delegate":               nil,
			"the Game has no Scene":         glassloop.Game{},
			"the launch failed: no level 1": glassloop.Game{Scene: failing},
			"gave the director no view":     viewless{},
		} {
			run := glassloop.Play(glassloop.Program{Delegate: delegate, Host: hosts[host]()}, "-renderer", "none")

			assert.NotZero(t, run.Code)
			assert.Contains(t, run.Stderr, want)
		}
	})
}
