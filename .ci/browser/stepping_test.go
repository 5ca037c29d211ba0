package browser

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func pushAndPop(t *testing.T) string {
	return pageOf(t, 0, "04_scene", "-demo", "stack", "-do", "frames 20; push B; frames 2; pop; frames 2")
}

func TestKeysAndButtonsStepInOverOutAndBack(t *testing.T) {
	p := open(t, pushAndPop(t))

	assert.Equal(t, "Director.runWithScene sceneA", p.call())
	assert.Equal(t, "Director.pushScene sceneA", p.press(input.ArrowRight))
	assert.Equal(t, "Director.runWithScene sceneA", p.press(input.ArrowLeft))
	assert.Equal(t, "Director.mainLoop", p.press('n'))
	assert.Equal(t, "Director.setNextScene", p.click("#step"))
	assert.Equal(t, "Node.onEnter sceneA", p.click("#step"))
	assert.Equal(t, []string{"Application.run", "Director.mainLoop", "Director.drawScene", "Director.setNextScene", "Node.onEnter sceneA"}, p.texts("#stacks li"))
	assert.Equal(t, "Director.mainLoop", p.click("#out"))
	assert.Contains(t, p.text("#where"), "frame 2 ")

	p.MustElementR(".row", "pushScene sceneB").MustClick()
	assert.Equal(t, "Director.pushScene sceneB", p.call())
	assert.Equal(t, "Director.pushScene sceneB", p.text(".row[aria-selected=true] .label"))
}

func TestAJumpByFrameEntersAFoldThatAStepPasses(t *testing.T) {
	p := open(t, pushAndPop(t))
	assert.Equal(t, "× 17 frames 3 to 19 repeat frame 2", p.text(".row.fold"))

	p.press(input.PageDown, input.PageDown, 'n')
	assert.Contains(t, p.text("#where"), "frame 20 ")
	p.press(input.PageUp)
	assert.Contains(t, p.text("#where"), "frame 19 ")
	p.click(".row.fold")
	assert.Contains(t, p.text("#where"), "frame 3 ")
	assert.Empty(t, p.texts(".row.fold"))
}

func TestThePageOpensOnItsLayerAndOneClickShowsAll(t *testing.T) {
	p := open(t, pushAndPop(t))
	assert.NotContains(t, p.text(".row"), "Ref.retain")

	assert.Equal(t, "Director.runWithScene sceneA", p.click("#allCalls"), "the step stays")
	assert.Contains(t, p.text(".row"), "Ref.retain")
}

func TestSearchReachesHiddenCallsAndFilterListsOnlyThem(t *testing.T) {
	p := open(t, pushAndPop(t))

	assert.Equal(t, "Node.destructor b1", p.find("node.D*tor b1 !nothing, no such call"))
	assert.Equal(t, "1 of 2", p.text("#matches"))
	p.click("#filter")
	assert.Equal(t, []string{"Node.destructor b1", "Node.destructor b11"}, p.texts(".row .label"))

	p.find("no such call")
	assert.Equal(t, "0 found", p.text("#matches"))
	assert.Equal(t, "Node.destructor b1", p.press(input.End, input.PageUp, input.ArrowRight))
}

func TestTheAddressLinksToTheStep(t *testing.T) {
	file := pushAndPop(t)
	p := open(t, file)
	want := p.find("Ref.release b11 count=0")
	p.MustWait(`() => location.hash !== ""`)

	link := p.MustEval(`() => location.hash`).Str()
	assert.Contains(t, p.text("#where"), "record "+link[1:])
	assert.Equal(t, want, open(t, file+link).call())
}

func TestPlayRunsToTheEndAndStops(t *testing.T) {
	p := open(t, pushAndPop(t))
	p.MustElement("#speed").MustSelect("60 frames/s")

	p.press(input.Space)
	p.MustElement("#frameOn:disabled")
	p.MustElementR("#play", "Play")
	assert.Contains(t, p.text("#where"), "frame 25 ")
}

func TestTheTimelineAndTheOverviewAreClickable(t *testing.T) {
	p := open(t, pushAndPop(t))
	p.click("#overview")
	assert.NotContains(t, p.text("#where"), "frame 0 ")

	at := p.MustEval(`() => {
		const bar = viewer.lanes.bars.at(-1), box = lanes.getBoundingClientRect();
		return { x: box.x + bar.x + 9, y: box.y + bar.y + 9, text: bar.text };
	}`)
	p.Mouse.MustMoveTo(at.Get("x").Num(), at.Get("y").Num()).MustClick("left")
	assert.True(t, strings.HasPrefix(p.call(), strings.TrimSpace(at.Get("text").Str())))
}

// timings reports what docs/viewer.md quotes. It is never asserted.
const timings = `() => {
	const mean = (...moves) => {
		const began = performance.now();
		for (let i = 0; i < 20; i++) viewer.move(moves[i % moves.length]), document.body.offsetHeight;
		return ((performance.now() - began) / 20).toFixed(1);
	};
	return viewer.trace.length + " records: ready after " + Math.round(readyAt) + " ms; a step " + mean("step", "back") + " ms; from end to end " + mean("last", "first") + " ms";
}`

func TestALongTraceStepsAndJumpsWithFewRows(t *testing.T) {
	p := open(t, pageOf(t, 0, "03_mainloop", "-renderer", "none", "-do", "frames 1600"))
	require.Greater(t, p.MustEval(`() => viewer.trace.length`).Int(), 100_000)
	t.Log(p.MustEval(timings).Str())

	p.press('a', 'r')
	assert.Equal(t, "Application.destructor", p.find("Application.destructor"))
	assert.Empty(t, p.texts("#nodes .item"))
	p.press(input.PageUp, input.PageUp)
	assert.Contains(t, p.texts("#nodes .name"), "closeItem")
	assert.Less(t, len(p.texts(".row")), 40)

	p.MustEval(`() => { list.scrollTop = 0 }`)
	p.MustElementR(".row", "Application.constructor")
}
