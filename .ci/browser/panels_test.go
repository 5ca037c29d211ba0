package browser

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
)

func TestEveryCallOfEveryChapterHasItsNoteAndItsLine(t *testing.T) {
	for _, chapter := range chapters {
		t.Run(chapter, func(t *testing.T) {
			p := open(t, pageOf(t, 0, chapter))
			faults := p.MustEval(`() => viewer.trace.sites.filter((_, site) => {
				viewer.go(viewer.trace.site.indexOf(site));
				const line = document.querySelector(".line.here"), y = line?.offsetTop - code.scrollTop;
				return !(note.innerText && /\.(Enter|Mark)/.test(line?.textContent) && y >= 0 && y < code.clientHeight);
			}).map((site) => site.source)`)

			assert.Empty(t, faults.Arr())
			assert.Empty(t, p.texts("#notice, #nextBroken"))
			assert.True(t, p.MustEval(`() => document.documentElement.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight`).Bool())
		})
	}
}

func TestThePanelsPickOutWhatAStepChanged(t *testing.T) {
	p := open(t, pushAndPop(t))

	p.find("Director.stack sceneB")
	assert.Equal(t, []string{"sceneB", "sceneA running"}, p.texts("#sceneStack .item"))
	assert.Equal(t, "sceneB", p.text("#sceneStack .changed"))
	assert.Equal(t, []string{"sceneB", "b1", "b11"}, p.texts("#pool .chip"))

	p.find("Ref.release b1 count=1")
	assert.Contains(t, p.texts("#nodes .changed"), "b1 ColorLayer 2 → 1")

	p.find("Node.onExit sceneB")
	assert.Equal(t, []string{"sceneA", "sceneB off the stack running"}, p.texts("#sceneStack .item"))
	p.find("Node.destructor sceneB")
	assert.Equal(t, []string{"sceneB", "b1", "b11"}, p.texts("#nodes .gone .name"))
	p.press(input.ArrowRight)
	assert.Equal(t, []string{"sceneA", "a1", "a11"}, p.texts("#nodes .name"))
	assert.Empty(t, p.texts("#device, #glThread"), "this trace has nothing for them")
}

func TestAStepLooksTheSameHoweverItIsReached(t *testing.T) {
	p := open(t, pageOf(t, 0, "04_scene", "-demo", "stack", "-dt", "0.1", "-do", "push B; frames 1; replace C fade 0.1; frames 4"))
	result := p.MustEval(`() => {
		const steps = [...viewer.steps.all], look = (at) => (viewer.go(at), panels.innerHTML);
		const forward = new Map(steps.map((at) => [at, look(at)]));
		const zigzag = steps.map((_, i) => steps[i % 2 ? i >> 1 : steps.length - 1 - (i >> 1)]);
		return { looks: new Set(forward.values()).size, unlike: zigzag.filter((at) => look(at) !== forward.get(at)) };
	}`)

	assert.Greater(t, result.Get("looks").Int(), 20)
	assert.Empty(t, result.Get("unlike").Arr())
}

func TestAnEventWaitsInTheQueueAndLeadsToItsRun(t *testing.T) {
	p := open(t, pageOf(t, 0, "05_android_glthread", "-do", "frames 2; tap 400 240; frames 2"))

	queued := p.find("queueEvent touch")
	assert.Equal(t, "touch", p.text("#glThread .item.changed .name"))
	assert.Equal(t, []string{"context 1", "surface 1"}, p.texts("#glThread .chip"))
	assert.Equal(t, []string{"ui", "gl"}, p.texts("#stacks .thread"))
	assert.True(t, p.MustEval(`() => viewer.lanes.arrows.some(([queued]) => queued === viewer.at)`).Bool())

	assert.Contains(t, p.press('e'), "GLThread.runEvent touch")
	assert.Equal(t, "touch", p.text("#glThread .gone .name"))
	p.click("#where a[rel]")
	p.MustElementR("#call", "queueEvent")
	assert.Equal(t, queued, p.call())
}

func TestALeakIsMarkedAtTheResetThatItBreaks(t *testing.T) {
	p := open(t, pageOf(t, 1, "06_d3dapp", "-leak"))

	assert.Contains(t, p.click("#nextBroken"), "IDirect3DDevice9.Reset")
	assert.Contains(t, p.text("#broken"), `device-default-pool-empty: "reflection" is still alive`)
	assert.Contains(t, p.text(".row.broken"), "Reset")
	assert.Contains(t, p.text("#device"), "default pool reflection managed pool")
	assert.Equal(t, "not-reset", p.text("#device .chip.bad"))
	assert.Empty(t, p.texts("#shot"), "a lost device shows nothing")
}

func TestAFrameShowsItsOwnPictureOrSaysWhyNot(t *testing.T) {
	p := open(t, pageOf(t, 0, "04_scene", "-demo", "stack", "-size", "96x64", "-dt", "0.1", "-do", "frames 1; push B; frames 1; stop; frames 1"))
	picture := func() string {
		return p.MustEval(`async () => (await shot.decode(), shot.naturalWidth + " " + shot.src)`).Str()
	}
	assert.Equal(t, "Nothing has been drawn yet", p.text("#caption"))

	p.press(input.PageDown)
	first := picture()
	p.press(input.PageDown)
	assert.Equal(t, "Frame 2, when finished", p.text("#caption"))
	assert.NotEqual(t, first, picture())
	p.press(input.PageDown)
	assert.Equal(t, "Frame 3 shows nothing new; this is frame 2", p.text("#caption"))
	p.press(input.PageUp, input.PageUp)
	assert.Equal(t, first, picture())

	p = open(t, pageOf(t, 0, "06_d3dapp", "-size", "64x48", "-dt", "0.1", "-do", "frames 310"))
	p.press(input.End, input.PageUp, input.PageUp)
	assert.Contains(t, p.text("#caption"), "was not kept: the limit is 300 pictures")
	assert.Empty(t, p.texts("#shot"))
}

func TestTheThemeFollowsTheSystemUntilAKeyChangesItAndTextGrows(t *testing.T) {
	p := open(t, pushAndPop(t))
	style := func(property string) string {
		return p.MustEval(`(name) => getComputedStyle(document.body)[name]`, property).Str()
	}
	p.prefer("dark")
	dark := style("backgroundColor")
	p.prefer("light")
	assert.NotEqual(t, dark, style("backgroundColor"))
	p.press('t')
	assert.Equal(t, dark, style("backgroundColor"))

	usual := style("fontSize")
	p.press(input.Equal)
	assert.Greater(t, style("fontSize"), usual)
	p.press(input.Minus)
	assert.Equal(t, usual, style("fontSize"))
}
