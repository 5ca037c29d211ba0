// Package check judges the exercise own_delegate.
package check

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	answer "github.com/glassloop/glassloop/chapters/01_winmain/exercises/5_own_delegate"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/internal/lab/judge"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/headless"
	"github.com/glassloop/glassloop/trace/tracetest"
)

func play(t *judge.T, script string) glassloop.Result {
	t.Given("-do %q", script)
	return t.Play(Program(), "-renderer", "none", "-do", script)
}

// launch launches a delegate and closes it again. It returns the window's system too.
func launch(d *answer.Delegate) (*headless.System, error) {
	system := &headless.System{NoPixels: true}
	a := app.New(d, app.Env{System: system, Clock: &platform.VirtualClock{}})
	a.Run(func() int { return app.ExitSuccess })
	return system, a.Close()
}

// Parts are the facts that a right answer makes true.
var Parts = []judge.Part{
	{Name: "the window is the one asked for", Run: func(t *judge.T) {
		want := platform.WindowSpec{
			Title: fmt.Sprint("Game ", t.IntN(100)), Size: image.Pt(t.Between(100, 900), t.Between(100, 900)),
			Context: platform.ContextAttrs{Red: 8, Green: 8, Blue: 8, Alpha: 8, Depth: 24, Stencil: 8},
		}
		system, err := launch(newDelegate(want.Title, want.Size))
		if err != nil || system.Last() == nil {
			t.Fatalf("expected a window and no error, saw the error %v", err)
		}
		if got := system.Last().Spec(); got != want {
			t.Errorf("expected %+v\nsaw      %+v", want, got)
		}
	}},
	{Name: "the first scene enters in frame 1", Run: func(t *judge.T) {
		tracetest.InOrder(t, play(t, "frames 1").Frame(1), "Node.onEnter sceneA", "Node.draw sceneA")
	}},
	{Name: "errors are passed on", Run: func(t *judge.T) {
		d, cause := newDelegate("", image.Pt(64, 64)), errors.New("the logo is missing")
		d.FirstScene = func(*scene.Stage) (scene.Noder, error) { return nil, cause }
		if _, err := launch(d); !errors.Is(err, cause) {
			t.Fatalf("FirstScene failed with %q, but the launch returned %v", cause, err)
		}
		if _, err := launch(newDelegate("", image.Pt(-t.IntN(9), 64))); err == nil {
			t.Errorf("a window with no width cannot open, but the launch returned no error")
		}
	}},
	{Name: "a restart keeps the window and builds the scene again", Run: func(t *judge.T) {
		restarts := t.Between(1, 3)
		run := play(t, "frames 1"+strings.Repeat("; restart; frames 2", restarts))
		tracetest.Count(t, run, "GLView.initWithRect", 1)
		tracetest.Count(t, run, "Node.onEnter sceneA", 1+restarts)
	}},
	{Name: "a hidden game saves and rests, and then goes on", Run: func(t *judge.T) {
		before, away := t.Between(1, 4), t.Between(1, 4)
		run := play(t, fmt.Sprintf("frames %d; minimize; frames %d; restore; frames 1", before, away))
		tracetest.Inside(t, run, "AppDelegate.applicationDidEnterBackground", "Game.save")
		for frame := before + 1; frame <= before+away; frame++ {
			tracetest.Never(t, run.Frame(frame), "Director.drawScene")
		}
		tracetest.InOrder(t, run, "AppDelegate.applicationWillEnterForeground", "Node.update sceneA", "Node.draw sceneA")
	}},
}
