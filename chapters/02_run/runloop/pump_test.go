package runloop_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/02_run/runloop"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/headless"
)

// typeA is what a backend reports when the user types an a.
var typeA = []platform.Event{{Kind: platform.KeyPressed, Key: "a"}, {Kind: platform.Typed, Char: 'a'}, {Kind: platform.KeyReleased, Key: "a"}}

func newPump(t *testing.T, events ...platform.Event) (*runloop.Pump, platform.Window) {
	window, err := (&headless.System{NoPixels: true}).Open(platform.WindowSpec{Size: image.Pt(1, 1)})
	require.NoError(t, err)
	for _, event := range events {
		window.Post(event)
	}
	return runloop.NewPump(window, nil, func(platform.Event) {}), window
}

// drain gives each waiting message to handle, and returns their names.
func drain(pump *runloop.Pump, handle func(runloop.Message)) (names []string) {
	for message, ok := pump.Peek(); ok; message, ok = pump.Peek() {
		names = append(names, message.Name())
		handle(message)
	}
	return names
}

func TestOnlyTranslateMakesACharacterOfAKey(t *testing.T) {
	pump, _ := newPump(t, typeA...)
	assert.Equal(t, []string{"WM_KEYDOWN", "WM_CHAR", "WM_KEYUP"}, drain(pump, pump.Translate))

	pump, _ = newPump(t, typeA...)
	assert.Equal(t, []string{"WM_KEYDOWN", "WM_KEYUP"}, drain(pump, pump.Dispatch))
}

func TestLookingBehindAKeyLosesNoMessage(t *testing.T) {
	pump, _ := newPump(t, append([]platform.Event{{Kind: platform.KeyPressed, Key: platform.KeyShift}}, typeA...)...)

	assert.Equal(t, []string{"WM_KEYDOWN", "WM_KEYDOWN", "WM_CHAR", "WM_KEYUP"}, drain(pump, pump.Translate))
}

func TestAnAcceleratorRunsOnThePressAlone(t *testing.T) {
	pump, _ := newPump(t, typeA...)
	runs, taken := 0, []bool(nil)
	pump.Accelerators = map[platform.Key]func(){"a": func() { runs++ }}
	drain(pump, func(m runloop.Message) { taken = append(taken, pump.TranslateAccelerator(m)) })

	assert.Equal(t, 1, runs)
	assert.Equal(t, []bool{true, false}, taken)
}

func TestQuitCarriesItsCode(t *testing.T) {
	pump, _ := newPump(t, typeA...)
	pump.PostQuit(3)

	assert.Equal(t, runloop.Message{Quit: true, Code: 3}, pump.Get())
}

func TestPeekReturnsAtOnceAndGetWaits(t *testing.T) {
	pump, window := newPump(t)
	_, ok := pump.Peek()
	assert.False(t, ok)

	go window.Post(platform.Event{Kind: platform.CloseRequested})
	assert.Equal(t, "WM_CLOSE", pump.Get().Name())
}

func TestEveryEventHasAWin32Name(t *testing.T) {
	for kind := platform.PointerDown; kind <= platform.CloseRequested; kind++ {
		assert.Regexp(t, "^WM_", runloop.Message{Event: platform.Event{Kind: kind}}.Name())
	}
}
