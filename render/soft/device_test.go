package soft_test

import (
	"image"
	"testing"

	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/render/rendertest"
	"github.com/glassloop/glassloop/render/soft"
)

// The suite compares with a new device each time, so this proves that no scene
// leaves anything behind for the next.
func TestAUsedDeviceKeepsTheContract(t *testing.T) {
	rendertest.Run(t, func(size image.Point) render.Device { return soft.New(size) })
	rendertest.RunLoss(t, func(size image.Point) rendertest.Loser { return soft.New(size) })
}

func BenchmarkFrame(b *testing.B) {
	rendertest.Benchmark(b, soft.New(rendertest.BenchSize), func(work func()) { work() }, func() {})
}
