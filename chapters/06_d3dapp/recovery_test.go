package main

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/06_d3dapp/d3dapp"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/device"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/game"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/terrain"
	"github.com/glassloop/glassloop/examples/hello/hello"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/trace/tracetest"
)

// loseAtCall plays start-up, a frame, a loss and its recovery, all frozen. It
// also takes the card away just before the nth call on the device, for so many
// calls. It returns the rig, and how many calls there were.
func loseAtCall(t *testing.T, program d3dapp.App, n, lasting int) (r *rig, calls int) {
	r = newRig(image.Pt(48, 32), true)
	r.settle = 1
	r.beforeCall = func() {
		switch calls++; calls {
		case 1:
			r.framework.Freeze(true)
		case n:
			r.Lose()
			r.picture = nil
		}
		if calls == n+lasting {
			r.Regain()
		}
	}
	// The window closes once a whole frame has been shown after the last loss.
	var linger func()
	linger = func() {
		if r.picture == nil && r.clock.Now() < time.Minute {
			r.steps = append(r.steps, linger)
		} else {
			r.beforeCall = nil
		}
	}
	r.steps = []func(){r.Lose, func() {}, func() { r.Regain(); r.picture = nil }, linger}
	require.NoError(t, r.run(program))
	return r, calls
}

func TestALossAtAnyDeviceCallIsRecoveredFrom(t *testing.T) {
	for name, program := range map[string]func() d3dapp.App{
		"terrain": func() d3dapp.App { return &terrain.Terrain{Bare: true} },
		"hello":   func() d3dapp.App { return &game.App{Delegate: hello.New()} },
	} {
		calm, calls := loseAtCall(t, program(), -10, 0)
		require.Greater(t, calls, 20)
		for n := 2; n <= calls; n++ {
			t.Run(fmt.Sprintf("%s/call %d", name, n), func(t *testing.T) {
				t.Parallel()
				// Some losses are over before the program notices, and some outlast a poll or two.
				r, reached := loseAtCall(t, program(), n, []int{1, 14}[n%2])
				require.GreaterOrEqual(t, reached, n)

				tracetest.Rules(t, r) // the callbacks are paired, and every resource is released
				tracetest.Count(t, r, "IDirect3D9.CreateDevice", 1)
				tracetest.InOrder(t, r, "Device.state state=not-reset", "exit IDirect3DDevice9.Reset hr=S_OK",
					"exit IDirect3DDevice9.Present hr=S_OK", "IDirect3DDevice9.Release refs=0", "App.FinalCleanup")
				require.NotNil(t, r.picture, "no frame was shown after the loss")
				if name == "terrain" { // HelloWorld shows its frame rate
					assert.Equal(t, calm.picture.Pix, r.picture.Pix)
				}
			})
		}
	}
}

// Whatever the user does, and wherever a loss falls in it, the program ends up drawing at the right size.
func TestALossInTheMiddleOfAnyCommandIsRecoveredFrom(t *testing.T) {
	size := image.Pt(40, 30)
	for name, command := range map[string]struct {
		do   func(r *rig)
		size image.Point
	}{
		"resize":         {func(r *rig) { r.window.Resize(image.Pt(50, 20)) }, image.Pt(50, 20)},
		"full screen":    {func(r *rig) { r.press(d3dapp.KeyFullScreen) }, image.Pt(1024, 768)},
		"there and back": {func(r *rig) { r.press(d3dapp.KeyFullScreen); r.press(d3dapp.KeyFullScreen) }, size},
		"change device":  {func(r *rig) { r.press(d3dapp.KeyChangeDevice) }, size},
		"repaint":        {func(r *rig) { r.post(platform.DragBegan); r.post(platform.Exposed); r.post(platform.DragEnded) }, size},
	} {
		for n := range 14 {
			r, calls := newRig(size, false), 0
			r.beforeCall = func() {
				if calls++; calls == n+1 {
					r.Lose()
				}
			}
			r.steps = []func(){func() { command.do(r) }, func() {}, func() { r.beforeCall = nil; r.Regain() }}
			require.NoError(t, r.run(newProbe()), "%s, call %d", name, n)

			tracetest.Rules(t, r)
			presents := r.Records().Match("IDirect3DDevice9.Present")
			assert.Equal(t, "S_OK", presents[len(presents)-1].Args.Get("hr").Text, "%s, call %d", name, n)
			window, _ := r.window.Size()
			assert.Equal(t, command.size, window, "%s, call %d", name, n)
			assert.Equal(t, command.size, r.framework.Settings().Size, "%s, call %d", name, n)
		}
	}
}

// reader is a program that reads its frame back, which does report a loss.
type reader struct{ *probe }

func (reader) Render(d *device.Device) error {
	_, err := d.ReadPixels(nil)
	return err
}

func TestALossThatACallbackReportsIsNoFailure(t *testing.T) {
	r := newRig(image.Pt(8, 8), true)
	r.steps = []func(){r.Lose, r.Regain}

	require.NoError(t, r.run(reader{newProbe()}))
	tracetest.InOrder(t, r, "exit App.Render hr=D3DERR_DEVICELOST", "App.RestoreDeviceObjects", "exit IDirect3DDevice9.Present hr=S_OK")
	tracetest.Rules(t, r)
}
