package activity_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/02_run/view"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/chapters/05_android_glthread/activity"
	"github.com/glassloop/glassloop/chapters/05_android_glthread/glthread"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/render"
)

// A game notes what it is told. It is also the display, and notes each swap.
type game struct {
	heard    []string
	viewless bool
	stage    *scene.Stage
}

func (g *game) InitGLContextAttrs() platform.ContextAttrs { return platform.ContextAttrs{} }
func (g *game) DidEnterBackground(*app.Application)       { g.heard = append(g.heard, "background") }
func (g *game) WillEnterForeground(*app.Application)      { g.heard = append(g.heard, "foreground") }

func (g *game) DidFinishLaunching(a *app.Application) error {
	if g.viewless {
		return nil
	}
	v, err := view.Open(a, "game", image.Pt(960, 640))
	if err != nil {
		return err
	}
	g.heard, g.stage = append(g.heard, fmt.Sprint("launch ", a.Platform(), " ", v.Layout().Frame)), scene.StageOf(a)
	g.stage.SetView(v)
	return nil
}

func (g *game) Attach()     {}
func (g *game) Detach()     {}
func (g *game) Lose()       {}
func (g *game) AwaitVsync() {}

func (g *game) Present() glthread.Result {
	g.heard = append(g.heard, "swap")
	return glthread.Success
}

func (g *game) process() *activity.Process {
	return activity.NewProcess(activity.Config{
		Game: g, Device: render.Discard, Finish: func() { g.heard = append(g.heard, "finish") },
		View: glthread.Config{EGL: glthread.NewEGL(g, nil), Clock: &platform.VirtualClock{}},
	})
}

func create(p *activity.Process) *activity.Activity {
	a := p.NewActivity()
	a.View().Hold()
	a.OnCreate()
	return a
}

func giveSurface(a *activity.Activity) {
	size := image.Pt(800, 480)
	a.OnSizeChanged(size)
	a.View().SurfaceCreated()
	a.View().SurfaceChanged(size)
	a.View().Step(1)
}

// The system's calls for a launch, and then for the back key.
func Example() {
	g := &game{}
	a := create(g.process())
	a.OnStart()
	a.OnResume() // too early for the game to hear of
	giveSurface(a)

	a.OnPause()
	a.View().SurfaceDestroyed()
	a.OnStop()
	a.OnDestroy(true)
	fmt.Printf("%q\n", g.heard)
	// Output: ["launch android (800,480)" "swap" "background"]
}

func TestTheGameHearsTheSameWhetherResumeOrSurfaceComesFirst(t *testing.T) {
	resume := (*activity.Activity).OnResume
	for _, order := range [][]func(*activity.Activity){{resume, giveSurface}, {giveSurface, resume}} {
		g := &game{}
		p := g.process()
		for _, last := range []bool{false, true} { // the launch, and then a new activity
			a := create(p)
			order[0](a)
			order[1](a)
			a.OnPause()
			a.View().SurfaceDestroyed()
			a.OnDestroy(last)
		}

		require.NoError(t, p.Err())
		assert.Regexp(t, `^\[launch \S+ \S+( swap)+ background foreground( swap)+ background\]$`, fmt.Sprint(g.heard))
	}
}

func TestAnEndedGameAsksOnceToFinishAndHearsNoMore(t *testing.T) {
	g := &game{}
	p := g.process()
	a := create(p)
	a.OnResume()
	giveSurface(a)
	g.heard = nil

	a.View().QueueEvent("end", g.stage.End)
	a.View().Step(10)
	a.OnKeyDown(platform.KeyBack)
	a.OnPause()
	a.OnDestroy(true)

	require.NoError(t, p.Err())
	assert.Equal(t, []string{"finish", "swap"}, g.heard)
}

func TestALaunchWithNoViewIsAnError(t *testing.T) {
	g := &game{viewless: true}
	p := g.process()
	a := create(p)
	giveSurface(a)
	a.OnDestroy(true)

	assert.Contains(t, g.heard, "finish")
	assert.ErrorContains(t, p.Err(), "view.Open")
}
