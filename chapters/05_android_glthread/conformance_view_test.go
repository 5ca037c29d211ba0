package main

// Accounts of the recordings of GLSurfaceView alone. Each function asserts one
// GUARANTEED statement of the file's header, in the header's order.

var (
	teardown = []string{"eglMakeCurrent context=none", "eglDestroySurface", "eglDestroyContext", "eglTerminate"}
	setup    = []string{"eglGetDisplay", "eglInitialize", "eglChooseConfig", "eglChooseConfig", "eglCreateContext",
		"eglCreateWindowSurface", "eglMakeCurrent", "onSurfaceCreated", "onSurfaceChanged", "onDrawFrame", "eglSwapBuffers"}
)

func twoSurfacesOnReturn(s stretch) {
	s.after("surfaceDestroyed").count(2, "eglCreateWindowSurface", "onSurfaceChanged")
}

func contextSurvives(s stretch) {
	s.never("eglDestroyContext").count(1, "eglCreateContext", "onSurfaceCreated")
}

func resizedAndShown(s stretch) {
	s.during("surfaceChanged").inOrder("eglDestroySurface", "eglCreateWindowSurface", "onSurfaceChanged w=480", "eglSwapBuffers")
}

var viewAccounts = map[string]account{
	"01-cold-start": matching(
		func(s stretch) { s.before("surfaceChanged w=800").never("EGL10.") },
		func(s stretch) { s.inOrder(setup...) },
		func(s stretch) { s.count(1, "onSurfaceCreated", "onSurfaceChanged") },
	),
	"02-events-before-surface": matching(
		func(s stretch) {
			s.before("EGL10.").inOrder("Runnable name=A context=none", "Runnable name=B context=none", "Runnable name=C context=none")
		},
	),
	"03-events-fifo": matching(
		func(s stretch) {
			for _, name := range "ABCDEFG" {
				s = s.after("Runnable context=1 name=" + string(name))
			}
		},
		func(s stretch) { s.after("queueEvent name=A").before("Runnable name=C").never("onDrawFrame") },
		func(s stretch) {
			s.after("gl queueEvent name=G").before("onDrawFrame").inOrder("eglSwapBuffers", "Runnable name=G")
		},
	),
	"04-pause-resume": matching(
		func(s stretch) { s.during("onPause").inOrder(teardown...) },
		func(s stretch) { s.after("onPause phase=return").before("onResume").quiet() },
		func(s stretch) { s.after("onPause").during("onResume").inOrder("eglCreateContext context=2") },
		func(s stretch) {
			s.after("onPause").inOrder("onSurfaceCreated", "onSurfaceChanged w=800 h=480", "onDrawFrame").never("ui surfaceChanged")
		},
	),
	"05-pause-resume-preserve": matching(
		func(s stretch) { s.during("onPause").inOrder(teardown[:2]...) },
		contextSurvives,
		func(s stretch) {
			s.after("onPause", "onResume", "eglCreateWindowSurface", "eglMakeCurrent context=1", "onSurfaceChanged", "onDrawFrame")
		},
	),
	"06-home-key": matching(
		func(s stretch) {
			s.during("onPause").inOrder(teardown...)
			s.after("onPause phase=return").before("surfaceCreated").quiet()
		},
		func(s stretch) { s.after("onPause").during("surfaceCreated").inOrder("eglCreateContext context=2") },
		func(s stretch) { s.after("onPause").count(1, "onSurfaceCreated") },
		func(s stretch) {
			s.after("onPause").during("surfaceChanged").inOrder("onDrawFrame context=2", "eglSwapBuffers surface=3")
		},
		twoSurfacesOnReturn,
	),
	"07-home-key-preserve": matching(
		contextSurvives,
		func(s stretch) { s.after("onPause phase=return").before("surfaceCreated").quiet() },
		twoSurfacesOnReturn,
	),
	"08-surface-lost-without-pause": matching(
		func(s stretch) { s.during("surfaceDestroyed").inOrder("eglDestroySurface") },
		contextSurvives,
		func(s stretch) { s.inOrder("Runnable name=A context=none") },
		twoSurfacesOnReturn,
	),
	"09-resize": matching(
		func(s stretch) { resizedAndShown(s.after("surfaceChanged phase=return")) },
		func(s stretch) { resizedAndShown(s.after("surfaceChanged w=480", "surfaceChanged phase=return")) },
		contextSurvives,
	),
	"11-context-lost": matching(
		func(s stretch) {
			s.after("EGL_CONTEXT_LOST").never("ui GLSurfaceView").after(teardown...).inOrder(setup...)
		},
		func(s stretch) { s.after("EGL_CONTEXT_LOST").before("onSurfaceCreated").never("Renderer.") },
	),
	"13-bad-surface": matching(
		func(s stretch) {
			s.after("EGL_BAD_SURFACE").before("surfaceCreated").inOrder("requestRender", "surfaceChanged", "onResume").never("onDrawFrame")
		},
		func(s stretch) { s.after("EGL_BAD_SURFACE").before("onPause").never("EGL10.") },
		func(s stretch) { s.inOrder("EGL_BAD_SURFACE", "Runnable name=A") },
		func(s stretch) { s.inOrder("surfaceDestroyed", "surfaceCreated", "onDrawFrame") },
		twoSurfacesOnReturn,
	),
	"14-create-surface-fails": matching(
		func(s stretch) {
			s.after("EGL_BAD_NATIVE_WINDOW").before("surfaceCreated").never("Renderer.", "EGL10.")
		},
		contextSurvives,
		func(s stretch) { s.count(2, "onSurfaceChanged") },
	),
	"15-when-dirty": matching(
		func(s stretch) { s.before("queueEvent").count(1, "onDrawFrame") },
		func(s stretch) {
			s.after("queueEvent").before("requestRender").inOrder("Runnable").never("onDrawFrame")
		},
		func(s stretch) {
			s.after("onPause phase=return", "requestRender").before("onResume").never("onDrawFrame")
		},
		func(s stretch) { s.after("onPause", "onResume").count(1, "onDrawFrame") },
		func(s stretch) {
			s.after("Runnable").before("onPause").count(4, "requestRender").count(2, "onDrawFrame")
		},
	),
	"16-events-around-pause": matching(
		func(s stretch) {
			s.before("onPause phase=return").inOrder("Runnable name=A context=1", "eglDestroySurface")
		},
		func(s stretch) {
			s.after("onPause phase=return").before("onResume").inOrder("Runnable name=B context=none")
		},
		func(s stretch) { s.inOrder("onDrawFrame context=2", "Runnable name=C") },
	),
	"17-events-paused-preserve": matching(
		func(s stretch) {
			s.after("onPause phase=return").before("onResume").inOrder("Runnable name=A context=none")
			contextSurvives(s)
		},
	),
	"18-exit-with-events": matching(
		func(s stretch) { s.count(3, "queueEvent").never("Runnable") },
		func(s stretch) { s.during("onDetachedFromWindow").inOrder(teardown...) },
		func(s stretch) {
			s.after("onDetachedFromWindow phase=return").inOrder("surfaceDestroyed phase=return").quiet()
		},
	),
	"19-exit-race": matching(
		func(s stretch) { s.after(teardown[0]).never("Runnable") },
	),
	"20-orderly-exit": matching(
		func(s stretch) { s.before("onPause phase=return").inOrder("Runnable name=A") },
		func(s stretch) { s.count(1, teardown...).during("onPause").inOrder(teardown...) },
	),
	"21-requeue-delays-frames-and-pause": differing(
		// Here a frame follows each run,
		func(s stretch) { s.after("Runnable name=A").before("Runnable name=A").count(1, "onDrawFrame") },
		// and the pause waits for the link that is queued, not for the chain.
		func(s stretch) { s.inOrder("Runnable name=B context=1", "eglTerminate", "onPause phase=return") },
	).in("Runnable.", "GLSurfaceView.queueEvent"),
	"22-requeue-starvation": differing(
		// Here a frame follows each run.
		func(s stretch) {
			for s = s.after("Runnable"); len(s.only("Runnable")) > 0; s = s.after("Runnable") {
				s.before("Runnable").count(1, "onDrawFrame")
			}
		},
		func(s stretch) { s.during("onDetachedFromWindow").inOrder(teardown...) },
	).in("Runnable.", "GLSurfaceView.queueEvent"),
	"23-queue-null": matching(
		func(s stretch) { s.inOrder("ui IllegalArgumentException", "Runnable name=A", "onDrawFrame") },
	),
	"24-set-renderer-twice": matching(
		func(s stretch) {
			s.inOrder("IllegalStateException", "IllegalStateException", "IllegalArgumentException")
		},
		func(s stretch) { contextSurvives(s.inOrder("IllegalArgumentException", "onDrawFrame context=1")) },
	),
	"25-calls-before-set-renderer": matching(
		func(s stretch) { s.count(6, "NullPointerException") },
	),
	"26-event-throws": matching(
		func(s stretch) {
			s.after("Runnable name=A").never("Runnable").after(teardown...).inOrder("uncaughtException", "onPause phase=return")
		},
	),
	"27-detach-reattach": matching(
		func(s stretch) {
			s.after("onPause").never("onResume").inOrder("GLThread.guardedRun", "onDrawFrame context=2")
		},
		func(s stretch) { s.inOrder("queueEvent name=A").never("Runnable") },
	),
	"28-resize-during-first-frame": matching(
		func(s stretch) {
			s.inOrder("onSurfaceChanged w=800", "eglSwapBuffers surface=1", "onSurfaceChanged w=480", "eglSwapBuffers surface=2")
		},
	),
}
