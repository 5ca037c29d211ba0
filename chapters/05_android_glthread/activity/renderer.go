package activity

import (
	"errors"
	"image"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/04_scene/event"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/chapters/05_android_glthread/glthread"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/trace"
)

// A renderer drives the engine. Only the GL thread calls it.
type renderer struct {
	process *Process
	trace   *trace.Thread
	egl     *glthread.EGL
	surface surface

	app        *app.Application // nil before the launch
	stage      *scene.Stage     // nil unless the game is running
	background bool             // the game has been told that it is hidden
	returning  bool             // and is to be told that it is back
	err        error
}

var onSurfaceCreated = trace.NewCall("Cocos2dxRenderer.onSurfaceCreated",
	"There is a new, empty context: the first one launches the game, and each later one means that the textures are gone.")

// OnSurfaceCreated implements [glthread.Renderer].
func (r *renderer) OnSurfaceCreated() {
	defer r.trace.Enter(onSurfaceCreated, r.egl.Current()).Exit()

	r.nativeInit()
}

var nativeInit = trace.NewCall("Cocos2dxRenderer.nativeInit",
	"Here the original crosses from Java into C++, and asks whether the engine exists yet.")

func (r *renderer) nativeInit() {
	defer r.trace.Enter(nativeInit).Exit()

	switch {
	case r.app == nil:
		r.launch()
	case r.stage != nil:
		r.reload()
	}
}

var errNoView = errors.New("the launch gave the director no view: it must call view.Open and SetView")

func (r *renderer) launch() {
	config := r.process.config
	r.app = app.New(config.Game, app.Env{
		System: &r.surface, Clock: config.View.Clock, Trace: r.trace, Target: app.Android, Guard: r.process.guard,
	})
	// Where the desktop's loop would be, there is nothing to do: the GL thread
	// has a loop already, and we are inside it.
	r.app.Run(func() int {
		if stage := scene.StageOf(r.app); stage.View() != nil {
			r.stage = stage
		} else {
			r.app.Fail(errNoView)
		}
		return app.ExitSuccess
	})
	if r.stage == nil {
		r.finish()
	}
}

// reload puts back what a lost context took. The scene itself has lost nothing:
// it lives in ordinary memory, and each texture remembers how it was made.
func (r *renderer) reload() {
	r.reloadShaders()
	switch err := r.stage.Renderer().Reload(); {
	case errors.Is(err, render.ErrLost):
		return // lost again: the swap will say so, and we shall be back
	case err != nil:
		r.stage.Fail(err)
		return
	}
	r.stage.Events().Emit(event.RendererRecreated, nil)
	r.stage.SetGLDefaultValues()
}

var reloadShaders = trace.NewCall("ShaderCache.reloadDefaultShaders",
	"Shaders died with the context too, and nothing can be drawn until they are compiled again.")

func (r *renderer) reloadShaders() {
	defer r.trace.Enter(reloadShaders).Exit()

	// A device's shaders are its own affair. It makes those that it lacks when a pass begins.
	r.surface.device.Begin(r.stage.Renderer().Pass())
}

var onSurfaceChanged = trace.NewCall("Cocos2dxRenderer.onSurfaceChanged",
	"There is a new EGL surface, and if its size is new too, the engine fits the design into it again.")

// OnSurfaceChanged implements [glthread.Renderer].
func (r *renderer) OnSurfaceChanged(size image.Point) {
	defer r.trace.Enter(onSurfaceChanged, trace.Int("w", size.X), trace.Int("h", size.Y)).Exit()

	r.surface.size = size
	r.handle(platform.Event{Kind: platform.Resized, Size: size, Framebuffer: size})
}

var onDrawFrame = trace.NewCall("Cocos2dxRenderer.onDrawFrame",
	"The GL thread wants a frame: this call is to Android what one turn of the run loop is to the desktop.")

// OnDrawFrame implements [glthread.Renderer].
func (r *renderer) OnDrawFrame() {
	if r.stage != nil {
		r.trace.BeginFrame(r.stage.Passes() + 1)
	}
	defer r.trace.Enter(onDrawFrame, r.egl.Current()).Exit()

	if r.stage == nil {
		return
	}
	if r.returning {
		// Only now is a context certain to be current, and any reload done.
		r.background, r.returning = false, false
		r.app.EnterForeground()
	}
	r.nativeRender()
	if r.stage.Ended() {
		r.finish()
	}
}

var nativeRender = trace.NewCall("Cocos2dxRenderer.nativeRender", "One frame is one pass of the engine, and nothing more.")

func (r *renderer) nativeRender() {
	defer r.trace.Enter(nativeRender).Exit()

	r.stage.MainLoop()
}

var handleOnPause = trace.NewCall("Cocos2dxRenderer.handleOnPause",
	"The game hears of the pause while its context is still current, unless it has not been launched yet.")

func (r *renderer) handleOnPause() {
	defer r.trace.Enter(handleOnPause, r.egl.Current()).Exit()

	r.returning = false
	if r.stage != nil && !r.background {
		r.background = true
		r.app.EnterBackground()
		r.stage.Events().Emit(event.CameToBackground, nil)
	}
}

var handleOnResume = trace.NewCall("Cocos2dxRenderer.handleOnResume",
	"No context is current yet, so this only leaves a note for the next frame, and only if the game was ever hidden.")

func (r *renderer) handleOnResume() {
	defer r.trace.Enter(handleOnResume, r.egl.Current()).Exit()

	r.returning = r.background
}

// handle gives the engine an event. One that comes before the launch, or after
// the end, has nobody to hear it.
func (r *renderer) handle(e platform.Event) {
	if r.stage != nil {
		r.stage.View().Handle(e)
	}
}

var finish = trace.NewCall("Cocos2dxActivity.finish",
	"The game is over, but it has no loop to leave, so it can only ask the system to close the activity.")

func (r *renderer) finish() {
	r.trace.Mark(finish)
	r.stage = nil
	// Until the system gets round to it, there is nothing to draw.
	r.process.view.Load().SetRenderMode(glthread.WhenDirty)
	r.process.config.Finish()
}

// shutDown frees the engine, on the only thread that may.
func (r *renderer) shutDown() {
	if r.app != nil {
		r.stage, r.err = nil, r.app.Close()
	}
}
