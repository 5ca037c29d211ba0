package main

import (
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/chapters/05_android_glthread/activity"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/trace"
)

// The recordings of cocos2d-x 2.2 are replayed on the real engine.
// The engines differ inside, so the lines compared are those of EGL, the renderer,
// the delegate, mainLoop and drawScene.
var engines = family{
	accounts: engineAccounts,
	replay:   replayOnEngine,
	compared: []string{"gl EGL10.", "gl Cocos2dxRenderer.on", "gl Cocos2dxRenderer.handle", "gl AppDelegate.application",
		"gl Director.mainLoop", "gl Director.drawScene"},
}

// emptyGame has no listeners, like the recorded one. HelloWorld would end at the back key.
var emptyGame = glassloop.Game{Scene: func(stage *scene.Stage) (scene.Noder, error) { return scene.NewScene(stage), nil }}

func replayOnEngine(p *player, script []string) (trace.Log, stretch) {
	process := activity.NewProcess(activity.Config{Game: emptyGame, View: p.config, Device: render.Discard, Finish: func() {}})
	var a *activity.Activity
	step := func(verb string, args []string) {
		switch verb {
		case "Activity.onCreate":
			a = process.NewActivity()
			p.use(a.View())
			a.OnCreate()
		case "Activity.onResume":
			a.OnResume()
		case "Activity.onPause":
			a.OnPause()
		case "detach":
			a.OnDestroy(false)
		case "layout":
			a.OnSizeChanged(p.size(args))
		case "touch":
			a.OnTouchEvent(platform.Event{Kind: map[string]platform.EventKind{
				"DOWN": platform.PointerDown, "MOVE": platform.PointerMoved, "UP": platform.PointerUp}[args[0]]})
		case "key":
			a.OnKeyDown(platform.Key(strings.ToLower(args[0])))
		default:
			p.step(verb, args)
		}
	}
	defer func() { require.NoError(p.t, process.Err()) }()
	return p.play(script, step, func() { a.OnDestroy(true) })
}

const (
	launch     = "applicationDidFinishLaunching"
	background = "applicationDidEnterBackground"
	foreground = "applicationWillEnterForeground"
	reload     = "reloadAllTextures"
	announced  = "event_come_to_foreground"
)

func nothingDrawnWhileHidden(s stretch) { s.after(background).before(foreground).never("drawScene") }

// The frame that tells the game of its return is the first since the pause.
func noFrameWhileHidden(s stretch) {
	s.after(background).before(foreground).never("mainLoop", "eglSwapBuffers").count(1, "onDrawFrame")
}

func nothingReloaded(s stretch) { s.never("eglDestroyContext", reload, announced) }

// pausedLines are those that change when the GL thread is really paused.
var pausedLines = []string{"Surface surface=", "eglMakeCurrent", "onSurfaceChanged", "handleOnResume",
	"onDrawFrame", "Director.", "eglSwapBuffers"}

var homeKey = differing(
	func(s stretch) {
		s.before("surfaceDestroyed phase=return").inOrder(background+" context=1", "event_come_to_background", "eglDestroySurface")
	},
	// Here the foreground callback waits for a context.
	func(s stretch) {
		s.after(background, "eglCreateWindowSurface").before("mainLoop").inOrder(foreground + " context=1")
	},
	nothingReloaded,
	nothingDrawnWhileHidden,
	twoSurfacesOnReturn,
).in(foreground)

var engineAccounts = map[string]account{
	"30-cocos222-cold-start": matching(
		func(s stretch) { s.never(foreground).before("EGL10.").inOrder("handleOnResume") },
		func(s stretch) {
			s.count(1, "gl "+launch).after("onSurfaceCreated").before("onSurfaceChanged").inOrder(launch).never("drawScene")
		},
	),
	"31-cocos222-home-key": homeKey,
	"32-cocos222-screen-lock": differing(
		noFrameWhileHidden, // here the thread is paused
		// Both callbacks have the context, as recorded, but the pause costs the EGL surface.
		func(s stretch) {
			nothingReloaded(s.inOrder(background+" context=1", "eglDestroySurface", foreground+" context=1"))
		},
	).in(pausedLines...),
	"33-cocos222-context-lost-in-background": differing(
		// As recorded, except that the foreground callback has a context.
		func(s stretch) {
			s.inOrder(background, foreground+" context=1", "EGL_CONTEXT_LOST", "eglDestroyContext", "eglCreateContext",
				"onSurfaceCreated", "reloadDefaultShaders", reload, announced, "setGLDefaultValues")
		},
		func(s stretch) { s.after(foreground).before(reload).count(1, "drawScene") },
		func(s stretch) { s.count(1, launch) },
	).in(foreground),
	"34-cocos222-context-lost-in-foreground": matching(
		func(s stretch) { s.inOrder("EGL_CONTEXT_LOST", reload, announced) },
		func(s stretch) { s.never(background, foreground, "event_come_to_background") },
	),
	"35-cocos222-activity-recreated": differing(
		// Here the foreground callback comes last, when the textures are back.
		func(s stretch) {
			s.inOrder(background, "eglDestroyContext", "eglCreateContext", reload, announced, foreground)
		},
		func(s stretch) { s.after(background).before(reload).never("drawScene") },
		func(s stretch) { s.after(background).never(launch, "setFrameSize") },
	).in(foreground),
	"36-cocos222-pause-before-surface": differing(
		// Here the pause finds no game, and tells nobody.
		func(s stretch) {
			s.inOrder("handleOnPause").never("Application.", "AppDelegate.", "event_come", "uncaught")
		},
	),
	"37-cocos222-input": matching(
		func(s stretch) {
			s.after("onTouchEvent").before("onDrawFrame").inOrder("gl handleTouchesBegin", "gl handleTouchesMove",
				"gl handleTouchesEnd", "gl name=back pressed=true", "gl name=menu pressed=true")
		},
		func(s stretch) { s.after("onKeyDown volume_up").never("queueEvent") },
	),
	"38-cocos222-resize": differing(
		// Here the engine is told too, before it draws.
		func(s stretch) {
			s.after("onSurfaceChanged w=480").before("onDrawFrame").inOrder("setFrameSize w=480 h=800")
		},
	),
	"40-cocos223-screen-lock": differing(
		// The thread goes idle, as recorded, but the pause costs the EGL surface.
		func(s stretch) {
			noFrameWhileHidden(s)
			nothingReloaded(s.inOrder(background, "eglDestroySurface", "GLThread.wait"))
		},
		nothingDrawnWhileHidden,
	).in(pausedLines...),
	"41-cocos223-home-key": homeKey,
}
