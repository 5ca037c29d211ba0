//go:build gl

package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/tracetest"
)

// A desk is the program in a real window on the test's display, with xdotool as its user.
type desk struct {
	process
	traceFile string
}

func openWindow(t *testing.T, args ...string) desk {
	if os.Getenv("DISPLAY") == "" {
		t.Skip("there is no display: use xvfb-run")
	}
	file := filepath.Join(t.TempDir(), "run.jsonl")
	d := desk{start(t, append(args, "-trace", file, "-do", "frames 1", "-only", "setFrameSize")...), file}
	d.await(t, "the script has ended, and the window stays open")
	return d
}

func (d desk) xdotool(t *testing.T, actions string) {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	find := "search --sync --onlyvisible --name ^HelloWorld$ "
	output, err := exec.CommandContext(ctx, "xdotool", strings.Fields(find+actions)...).CombinedOutput()
	require.NoError(t, err, "%s", output)
}

func (d desk) finishedTrace(t *testing.T) trace.Log {
	d.finish(t)
	text, err := os.ReadFile(d.traceFile)
	require.NoError(t, err)
	reader, err := trace.NewReader(d.traceFile, strings.NewReader(string(text)))
	require.NoError(t, err)
	assert.Equal(t, "glfw", reader.Header.Backend)
	log, err := reader.ReadAll()
	require.NoError(t, err)
	tracetest.Rules(t, log)
	return log
}

func TestARealClickOnTheButtonEndsTheProgram(t *testing.T) {
	for loop, arrival := range map[string]string{"deadline": "GLView.pollEvents", "2.2": "User32.DispatchMessage WM_LBUTTONUP"} {
		t.Run(loop, func(t *testing.T) {
			d := openWindow(t, "-loop", loop)
			d.xdotool(t, "mousemove --window %1 480 320 click 1 mousemove --window %1 920 600 click 1")
			run := d.finishedTrace(t)

			tracetest.Sequence(t, run, "GLView.handleTouchesEnd", "GLView.handleTouchesEnd x=460 y=20",
				"HelloWorld.menuCloseCallback", "Director.purgeDirector", "exit Application.run code=0")
			tracetest.Inside(t, run, arrival, "HelloWorld.menuCloseCallback")
		})
	}
}

func TestTheButtonFollowsAResizeFromOutside(t *testing.T) {
	for _, loop := range []string{"deadline", "2.2"} {
		t.Run(loop, func(t *testing.T) {
			d := openWindow(t, "-loop", loop)
			d.xdotool(t, "windowsize %1 480 400")
			d.await(t, "GLView.setFrameSize w=480 h=400")
			d.xdotool(t, "mousemove --window %1 455 375 click 1")

			// NO_BORDER has cut 48 points off each side.
			tracetest.InOrder(t, d.finishedTrace(t), "GLView.handleTouchesEnd x=412 y=20", "HelloWorld.menuCloseCallback")
		})
	}
}

func TestCtrlCClosesARealWindowInOrder(t *testing.T) {
	d := openWindow(t)
	require.NoError(t, d.Process.Signal(os.Interrupt))

	tracetest.InOrder(t, d.finishedTrace(t), "Director.purgeDirector", "GLView.destructor", "exit Application.run code=0")
}

func TestWithNoDisplayTheMessageSaysWhatElseToDo(t *testing.T) {
	cmd := command(t, "-quiet")
	cmd.Env = append(cmd.Env, "DISPLAY=")
	output, _ := cmd.CombinedOutput()

	assert.Equal(t, 1, cmd.ProcessState.ExitCode())
	assert.Regexp(t, "^02_run: the launch failed: there is no display .*; with -headless it runs without one\n$", string(output))
}
