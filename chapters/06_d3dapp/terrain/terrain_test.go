package terrain_test

import (
	"fmt"
	"image"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/06_d3dapp/d3dapp"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/device"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/terrain"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/headless"
)

// watched is the terrain, with something to do after each frame. That says whether to go on.
type watched struct {
	terrain.Terrain
	framework *d3dapp.Framework
	system    device.Simulator
	after     func(w *watched, d *device.Device) bool
}

func (w *watched) Render(d *device.Device) error {
	err := w.Terrain.Render(d)
	if !w.after(w, d) {
		w.framework.Quit()
	}
	return err
}

func run(size image.Point, pixels bool, after func(*watched, *device.Device) bool) error {
	w := &watched{after: after, system: device.Simulator{Windows: &headless.System{NoPixels: !pixels}}}
	w.Help = "some help"
	w.framework = d3dapp.New(w, d3dapp.Options{System: &w.system, Clock: &platform.VirtualClock{}, Size: size})
	if err := w.framework.Create(); err != nil {
		return err
	}
	return w.framework.Run()
}

func Example() {
	err := run(image.Pt(320, 200), false, func(_ *watched, d *device.Device) bool {
		for _, pool := range []device.Pool{device.Default, device.Managed, device.SystemMemory} {
			for texture := range d.Alive(pool) {
				fmt.Printf("%s: %s\n", pool, texture.Name())
			}
		}
		return false
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// default: reflection
	// default: sky
	// managed: ground
	// managed: font
	// systemmem: sky source
}

func TestEveryPixelIsPaintedWhateverTheWindowsShape(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {161, 99}, {30, 400}, {900, 20}} {
		require.NoError(t, run(size, true, func(_ *watched, d *device.Device) bool {
			picture, err := d.ReadPixels(nil)
			require.NoError(t, err)
			assert.True(t, picture.Opaque(), "at %v", size)
			return false
		}))
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	allocations := func(frames int) float64 {
		return testing.AllocsPerRun(1, func() {
			require.NoError(t, run(image.Pt(320, 200), false, func(w *watched, _ *device.Device) bool {
				return w.framework.Stats().Frames < frames
			}))
		})
	}
	assert.Less(t, allocations(102)-allocations(2), 20.0, "in a hundred more frames")
}

func BenchmarkFrame(b *testing.B) {
	for name, pixels := range map[string]bool{"none": false, "soft": true} {
		b.Run(name, func(b *testing.B) {
			require.NoError(b, run(image.Pt(960, 640), pixels, func(*watched, *device.Device) bool { return b.Loop() }))
		})
	}
}

// BenchmarkRecovery times a lost frame, and the Invalidate, Reset and Restore that follow it.
func BenchmarkRecovery(b *testing.B) {
	require.NoError(b, run(image.Pt(960, 640), true, func(w *watched, _ *device.Device) bool {
		w.system.Lose()
		w.system.Regain()
		return b.Loop()
	}))
}
