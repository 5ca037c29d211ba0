package conformance

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/examples/hello/hello"
	"github.com/glassloop/glassloop/trace/tracetest"
)

// playHello runs the real HelloWorld. The step look calls a function with its stage.
func playHello(t *testing.T, size, script string, look func(*scene.Stage)) glassloop.Result {
	host := &glassloop.Desktop{}
	host.Verbs = []glassloop.Verb{{Usage: "look", Do: func(glassloop.Args) error { look(host.Stage()); return nil }}}
	run := glassloop.Play(glassloop.Program{Delegate: hello.New(), Host: host},
		"-loop", "3.13", "-dt", "0.125", "-renderer", "none", "-size", size, "-do", script)
	require.Zero(t, run.Code, run.Stderr)
	return run
}

// sameAs22 compares the calls that the recording has and keep accepts, under 3.13's names.
func sameAs22(t *testing.T, file string, run glassloop.Result, keep func(line) bool) {
	_, rows := readRecording(t, "cocos-2.2/"+file)
	names := strings.NewReplacer("AppDelegate.", "Application.", "EGLView.", "GLView.", "PoolManager.pop", "AutoreleasePool.clear",
		"GL.clear", "Renderer.clear", "Sprite.draw", "Node.draw")
	var want []line
	for _, text := range rows {
		// Arguments are left out: the two versions spell them differently.
		if l := parseLine(names.Replace(text)); keep(l) {
			want = append(want, line{l.frame, l.call, l.subject, nil})
		}
	}
	recorded, ours := inTermsOf(want, only(linesOf(run.Log), func(l line) bool {
		return keep(l) && l.frame <= want[len(want)-1].frame && slices.ContainsFunc(want, func(w line) bool { return w.call == l.call })
	}))
	assert.Equal(t, recorded, ours)
}

func TestHelloWorldStartsAndClosesAsHelloCppDidWhereTheVersionsAgree(t *testing.T) {
	run := playHello(t, "800x480", "frames 1; down 790 470; frames 1; up 790 470; frames 1", nil)

	// docs/differences.md lists where 2.2 is not 3.13.
	only22 := strings.Fields(`Application.constructor GLView.constructor GLView.setFrameSize PoolManager.push
		Director.setGLDefaultValues GLView.setDesignResolutionSize Director.setContentScaleFactor HelloWorld.init Node.addChild
		Scheduler.unscheduleAll Node.onExitTransitionDidStart Node.destructor Process.exit`)
	sameAs22(t, "hellocpp_start_to_close.txt", run, func(l line) bool {
		drawsNothing := l.call == "Node.draw" && slices.Contains([]string{"scene", "layer", "menu", "closeItem"}, l.subject)
		return !slices.Contains(only22, l.call) && !drawsNothing &&
			!strings.HasPrefix(l.call, "TouchDispatcher.") && (!strings.Contains(l.call, ".purge") || l.call == "Director.purgeDirector")
	})
	tracetest.InOrder(t, run, "Director.setOpenGLView", "GLView.setDesignResolutionSize w=480 h=320 policy=NO_BORDER",
		"Director.setContentScaleFactor factor=2.133333", "HelloWorld.scene")
	tracetest.Count(t, run.Frame(3), "Node.destructor", 8)
}

func TestHelloWorldGoesToTheBackgroundAsHelloCppDid(t *testing.T) {
	run := playHello(t, "800x480", "frames 1; minimize; frames 2; stall 10; restore; frames 2", nil)

	sameAs22(t, "hellocpp_background_foreground.txt", run, func(l line) bool { return l.frame > 0 })
}

func TestHelloWorldChoosesItsArtAndPlacesItsButtonAsHelloCppDid(t *testing.T) {
	tiers := map[string]string{}
	for _, r := range readTable(t, "cocos-2.2/hellocpp_constants.tsv") {
		if tiers[r["directory"]] = r["name"]; r["name"] != "design" {
			tier := hello.TierFor(row{"frameW": r["width"], "frameH": r["height"]}.frame())
			assert.Equal(t, r["name"], tier.Name)
			r.has(t, "width height", tier.Size.W, tier.Size.H)
		}
	}
	for _, r := range readTable(t, "cocos-2.2/hellocpp_resources.tsv") {
		run := playHello(t, fmt.Sprint(r["frameW"], "x", r["frameH"]), "frames 1; look", func(stage *scene.Stage) {
			l, button := stage.Layout(), stage.RunningScene().AsNode().Child("layer/menu/closeItem").AsNode()
			r.hasLayout(t, l)
			r.has(t, "contentScaleFactor visibleX visibleY visibleW visibleH closeW closeH closeX closeY", stage.Renderer().ContentScale(),
				l.Visible.X, l.Visible.Y, l.Visible.W, l.Visible.H, button.Size().W, button.Size().H, button.Position().X, button.Position().Y)
		})
		tracetest.InOrder(t, run, "TextureCache.addImage "+tiers[r["directory"]]+"/logo.png")
	}
}
