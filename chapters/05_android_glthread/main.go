// Command 05_android_glthread asks: why can't the UI thread touch my scene, and
// why are my textures black after a phone call? It runs HelloWorld, or the game,
// on a simulated phone, and shows the two threads side by side.
package main

import (
	"flag"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/examples/hello/hello"
)

func main() { glassloop.Main(program()) }

const story = "frames 30; tap 400 240; frames 1; home; wait 5; return; lose-context; frames 2; rotate; key back; frames 1"

func program() glassloop.Program {
	host := &glassloop.Android{}
	var skipReload, touchFromUI bool
	return glassloop.Program{
		Name: "05_android_glthread",
		About: "Chapter 05: why can't the UI thread touch my scene, and why are my textures black after a phone call?\n" +
			"The two threads are real. Android itself, and EGL's errors, are simulated.",
		Delegate: hello.New(),
		Host:     host,
		Story:    story,
		Show: []string{
			"Script.step", "!Script.step frames*", "!Script.step wait*",
			"Cocos2dxActivity.*", "GLSurfaceView.setRenderer", "GLSurfaceView.surface*", "GLSurfaceView.onPause",
			"GLSurfaceView.queueEvent", "GLThread.runEvent", "Cocos2dxRenderer.on*", "EGL10.egl*Context", "EGL10.eglSwapBuffers", "Log.*", "Thread.*",
			"AppDelegate.application*", "ShaderCache.*", "TextureCache.reloadAllTextures", "GLView.setFrameSize",
			"Director.end", "Director.purgeDirector",
		},
		Flags: func(flags *flag.FlagSet) {
			flags.BoolVar(&skipReload, "skip-reload", false, "an experiment: reload nothing after a lost context, then look at a shot")
			flags.BoolVar(&touchFromUI, "touch-from-ui", false, "an experiment: change the scene from the UI thread at a tap")
		},
		Setup: func(p *glassloop.Program, _ *glassloop.Options) error {
			if skipReload {
				host.Decorate = forgetful()
			}
			if touchFromUI {
				meddler := &meddler{Delegate: p.Delegate}
				p.Delegate, host.OnTouch = meddler, meddler.onTouch
			}
			return nil
		},
	}
}
