// Command 04_scene asks: what is on the screen, and how does it end? It runs
// HelloWorld, or the scene stack demo, and shows the life of each node.
package main

import (
	"flag"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/examples/hello/hello"
	"github.com/glassloop/glassloop/examples/stack"
)

func main() { glassloop.Main(program()) }

func program() glassloop.Program {
	game, demo := hello.New(), "hello"
	return glassloop.Program{
		Name:     "04_scene",
		About:    "Chapter 04: what is on the screen, and how does it end? The node tree, its callbacks and the scene stack.",
		Delegate: game,
		Keys:     glassloop.DesktopKeys(),
		Show: []string{
			"Director.mainLoop", "Director.*Scene", "!Director.drawScene", "!Director.runningScene", "Director.popTo*",
			"Director.end", "Director.purgeDirector", "TransitionScene.*", "Script.step", "!Script.step frames*",
			"Node.on*", "Node.cleanup", "Node.destructor", "Node.update",
		},
		Flags: func(flags *flag.FlagSet) {
			glassloop.Choose(flags, "demo", "what to run; stack has steps of its own", &demo, "hello", "stack")
		},
		Setup: func(p *glassloop.Program, o *glassloop.Options) error {
			if demo == "stack" {
				stack.Install(p)
				p.Story = "frames 2; push B; frames 2; pop; frames 1; replace C movein 0.1; frames 10; pop; frames 1"
				p.Show = append(p.Show, "Director.stack", "!Node.* *1")
				return nil
			}
			stack.Withhold(p, "needs -demo stack")
			p.Story = "frames 60;" + game.TapClose(o.Size) + "; frames 1"
			p.Show = append(p.Show, "HelloWorld.*", "Node.draw", "GLView.handleTouches*", "Menu*")
			return nil
		},
	}
}
