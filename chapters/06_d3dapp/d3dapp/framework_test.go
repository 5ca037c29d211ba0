package d3dapp_test

import (
	"fmt"
	"image"
	"log"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/06_d3dapp/d3dapp"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/device"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/headless"
)

// The chapter's own tests replay the recordings of the original. These cover what no recording shows.

// announcer says which of its callbacks is running, and quits at its first frame.
type announcer struct {
	say       func(string)
	confirm   func(device.Settings) bool
	framework *d3dapp.Framework
}

func (a *announcer) ConfirmDevice(_ device.Caps, s device.Settings) bool {
	return a.confirm == nil || a.confirm(s)
}

func (a *announcer) OneTimeSceneInit(f *d3dapp.Framework) error {
	a.framework = f
	return a.did("OneTimeSceneInit")
}

func (a *announcer) Render(*device.Device) error {
	a.framework.Quit()
	return a.did("Render")
}

func (a *announcer) InitDeviceObjects(*device.Device) error    { return a.did("Init") }
func (a *announcer) RestoreDeviceObjects(*device.Device) error { return a.did("Restore") }
func (a *announcer) FrameMove(_, _ time.Duration) error        { return a.did("FrameMove") }
func (a *announcer) InvalidateDeviceObjects()                  { _ = a.did("Invalidate") }
func (a *announcer) DeleteDeviceObjects()                      { _ = a.did("Delete") }
func (a *announcer) FinalCleanup() error                       { return a.did("FinalCleanup") }

func (a *announcer) did(name string) error {
	if a.say != nil {
		a.say(name)
	}
	return nil
}

func Example() {
	system := &device.Simulator{Windows: &headless.System{}}
	program := &announcer{say: func(name string) { fmt.Print(name, ".") }}
	framework := d3dapp.New(program, d3dapp.Options{System: system, Clock: &platform.VirtualClock{}})
	if err := framework.Create(); err != nil {
		log.Fatal(err)
	}
	fmt.Println()
	framework.Window().Resize(image.Pt(640, 480))
	fmt.Println(framework.Run())
	// Output:
	// OneTimeSceneInit.Init.Restore.
	// Invalidate.Restore.FrameMove.Render.Invalidate.Delete.FinalCleanup.<nil>
}

func create(t *testing.T, confirm func(device.Settings) bool, warn func(error)) *d3dapp.Framework {
	f := d3dapp.New(&announcer{confirm: confirm}, d3dapp.Options{
		System: &device.Simulator{Windows: &headless.System{NoPixels: true}}, Clock: &platform.VirtualClock{}, Warn: warn,
	})
	require.NoError(t, f.Create())
	return f
}

func TestFullScreenTakesOnlyAModeThatWasConfirmed(t *testing.T) {
	f := create(t, func(s device.Settings) bool { return s.Size.X < 1000 }, nil)
	f.ToggleFullScreen()

	assert.Equal(t, image.Pt(640, 360), f.Settings().Size)
	assert.Equal(t, 1, f.Stats().Devices)
}

func TestFullScreenMakesANewDeviceIfThisOneWasNotConfirmedForIt(t *testing.T) {
	f := create(t, func(s device.Settings) bool { return !s.FullScreen || s.Processing == device.Software }, nil)
	f.ToggleFullScreen()

	assert.Equal(t, device.Settings{Type: device.HAL, Processing: device.Software, FullScreen: true, Size: image.Pt(1280, 720)}, f.Settings())
	assert.Equal(t, 2, f.Stats().Devices)
}

func TestFullScreenThatNoDeviceCanDoIsAWarning(t *testing.T) {
	var warning error
	f := create(t, func(s device.Settings) bool { return !s.FullScreen }, func(err error) { warning = err })
	f.ToggleFullScreen()

	assert.ErrorContains(t, warning, "ConfirmDevice")
	assert.False(t, f.Settings().FullScreen)
	assert.NoError(t, f.Run())
}

func TestChangeDeviceGrantsTheWishAtTheWindowsSize(t *testing.T) {
	f := create(t, nil, nil)
	f.ChangeDevice(device.Settings{Type: device.Reference, Processing: device.Software})

	assert.Equal(t, device.Settings{Type: device.Reference, Processing: device.Software, Size: image.Pt(800, 600)}, f.Settings())
}

func TestRunBeforeCreateIsAnError(t *testing.T) {
	assert.ErrorContains(t, d3dapp.New(&announcer{}, d3dapp.Options{}).Run(), "call Create")
}
