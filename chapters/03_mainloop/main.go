// Command 03_mainloop asks: what happens in a frame? It runs HelloWorld, and
// opens mainLoop up, with the scene's own nodes left out.
package main

import (
	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/examples/hello/hello"
)

func main() { glassloop.Main(program()) }

func program() glassloop.Program {
	game := hello.New()
	return glassloop.Program{
		Name:     "03_mainloop",
		About:    "Chapter 03: what happens in a frame? HelloWorld draws, pauses, stops, restarts and ends.",
		Delegate: game,
		Keys:     glassloop.DesktopKeys(),
		Show: []string{
			"Director.mainLoop", "Director.drawScene", "Director.setNextScene", "Director.showStats",
			"Director.pause", "Director.resume", "Director.end", "Director.restart*", "Director.purgeDirector", "Director.reset",
			"Scheduler.update", "Renderer.clear", "Scene.render", "GLView.swapBuffers", "AutoreleasePool.clear",
			"AppDelegate.applicationDidFinishLaunching", "Script.step", "!Script.step frames*", "!Script.step pause",
			"!Script.step resume", "!Script.step restart", "!Script.step end",
		},
		Setup: func(p *glassloop.Program, o *glassloop.Options) error {
			p.Story = "frames 60; pause; frames 2; resume; stop; frames 2; start; restart; frames 2;" + game.TapClose(o.Size) + "; frames 1"
			return nil
		},
	}
}
