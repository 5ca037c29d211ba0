package phone_test

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/chapters/05_android_glthread/phone"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/headless"
	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/tracetest"
)

var emptyGame = glassloop.Game{Design: geom.Sz(80, 48), Scene: func(stage *scene.Stage) (scene.Noder, error) {
	return scene.NewScene(stage), nil
}}

// run boots a phone, uses it, closes it, and returns the trace.
func run(t *testing.T, system *headless.System, game app.Delegate, use func(*phone.Phone)) trace.Log {
	var memory trace.Memory
	clock := &platform.VirtualClock{}
	p, err := phone.Boot(phone.Config{
		Game: game, System: system, Clock: clock, Size: image.Pt(80, 48), Recorder: trace.NewRecorder(clock.Now, &memory),
	})
	require.NoError(t, err)
	use(p)
	require.NoError(t, p.Close())
	assert.Zero(t, system.OpenWindows())
	tracetest.Rules(t, memory.Log())
	return memory.Log()
}

func touch(p *phone.Phone, kinds ...platform.EventKind) {
	for _, kind := range kinds {
		p.Window().Post(platform.Event{Kind: kind, X: 20, Y: 12})
	}
	p.Poll()
}

func TestAGameLaunchedWhileHiddenWaitsAndHearsNoForeground(t *testing.T) {
	log := run(t, &headless.System{}, emptyGame, func(p *phone.Phone) {
		p.Lock()
		assert.Zero(t, p.Frames(3))
		p.Unlock()
		assert.Equal(t, 3, p.Frames(3))
	})

	tracetest.InOrder(t, log, "GLSurfaceView.onPause", "GLSurfaceView.onResume", "AppDelegate.applicationDidFinishLaunching")
	tracetest.Never(t, log, "AppDelegate.applicationWillEnterForeground")
}

func TestAPauseCancelsTheFingerAndAHiddenGameFeelsNothing(t *testing.T) {
	log := run(t, &headless.System{}, emptyGame, func(p *phone.Phone) {
		p.Frames(1)
		touch(p, platform.PointerMoved, platform.PointerDown)
		p.Home()
		touch(p, platform.PointerUp, platform.PointerDown)
		p.Return()
		touch(p, platform.PointerUp)
	})

	tracetest.InOrder(t, log, "GLView.handleTouchesBegin", "GLView.handleTouchesCancel", "AppDelegate.applicationDidEnterBackground")
	tracetest.Count(t, log, "GLSurfaceView.queueEvent touch", 2)
}

func TestATouchLandsInTheSamePlaceOnADenseScreen(t *testing.T) {
	log := run(t, &headless.System{Density: 2}, emptyGame, func(p *phone.Phone) {
		p.Frames(1)
		touch(p, platform.PointerDown)
	})

	tracetest.InOrder(t, log, "Cocos2dxRenderer.onSurfaceChanged w=160 h=96", "GLView.handleTouchesBegin x=20 y=36")
}

func TestARotationWhileHiddenIsDrawnOnlyOnReturn(t *testing.T) {
	log := run(t, &headless.System{}, emptyGame, func(p *phone.Phone) {
		p.Frames(1)
		p.Lock()
		p.Rotate()
		p.Poll()
		p.Unlock()
	})

	tracetest.InOrder(t, log, "GLSurfaceView.surfaceChanged w=48", "GLSurfaceView.onResume", "GLView.setFrameSize w=48 h=80")
	tracetest.Count(t, log, "EGL10.eglSwapBuffers", 2)
}

// Half of each story is stepped. In the other half both threads run freely, and
// the user's doings come from the window.
func TestTheGameHearsBackgroundAndForegroundInTurnWhateverTheUserDoes(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	acts := []func(*phone.Phone){
		(*phone.Phone).Home, (*phone.Phone).Return, (*phone.Phone).Return, (*phone.Phone).Lock, (*phone.Phone).Unlock,
		(*phone.Phone).Unlock, (*phone.Phone).Rotate, (*phone.Phone).LoseContext, (*phone.Phone).Recreate,
		func(p *phone.Phone) { p.Frames(2) }, func(p *phone.Phone) { touch(p, platform.PointerDown) },
	}
	events := []platform.EventKind{platform.Minimized, platform.Restored, platform.PointerDown, platform.PointerUp}

	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 0))
		log := run(t, &headless.System{}, emptyGame, func(p *phone.Phone) {
			for range 15 {
				acts[random.IntN(len(acts))](p)
				p.Poll()
			}
			for range 15 {
				p.Window().Post(platform.Event{Kind: events[random.IntN(len(events))]})
			}
			p.Finish()
			p.Run()
		})

		// A letter a call: Launch, Draw, Swap, Background, Foreground.
		var story strings.Builder
		for _, r := range log {
			if r.Phase == trace.Enter {
				story.WriteString(map[string]string{
					"AppDelegate.applicationDidFinishLaunching": "L", "Director.drawScene": "D", "EGL10.eglSwapBuffers": "S",
					"AppDelegate.applicationDidEnterBackground": "B", "AppDelegate.applicationWillEnterForeground": "F",
				}[r.Call.Name])
			}
		}
		require.Regexp(t, `^(L(DS)+B(F(DS)+B)*)?$`, story.String(), "seed %d", seed)
	}
}

type brokenWindow struct{ platform.Window }

func (brokenWindow) SwapBuffers() error { return errors.New("the driver has crashed") }

func TestARealFailureOfTheWindowEndsTheRunWithItsError(t *testing.T) {
	p, err := phone.Boot(phone.Config{
		Game: emptyGame, System: &headless.System{NoPixels: true}, Clock: &platform.VirtualClock{},
		Wrap: func(w platform.Window) platform.Window { return brokenWindow{w} },
	})
	require.NoError(t, err)
	p.Run()

	assert.ErrorContains(t, p.Close(), "the driver has crashed")
}

// narrated is a game that says what it is told.
type narrated struct{ app.Delegate }

func (narrated) DidEnterBackground(*app.Application)  { fmt.Println("hidden") }
func (narrated) WillEnterForeground(*app.Application) { fmt.Println("back") }

func Example() {
	p, err := phone.Boot(phone.Config{Game: narrated{emptyGame}, System: &headless.System{}, Clock: &platform.VirtualClock{}})
	if err != nil {
		panic(err)
	}
	fmt.Println(p.Frames(3), "frames")
	p.Home()
	fmt.Println(p.Frames(3), "frames")
	p.Return()
	fmt.Println(p.Frames(3), "frames")
	fmt.Println("error:", p.Close())
	// Output:
	// 3 frames
	// hidden
	// 0 frames
	// back
	// 3 frames
	// hidden
	// error: <nil>
}

func TestRunDrawsNothingOnceThePhoneHasFinished(t *testing.T) {
	log := run(t, &headless.System{}, emptyGame, func(p *phone.Phone) {
		p.Frames(1)
		p.Finish()
		p.Poll()
		p.Run()
		for range 1000 { // time enough for a freed GL thread to draw
			runtime.Gosched()
		}
	})

	tracetest.Count(t, log, "Director.drawScene", 1)
}
