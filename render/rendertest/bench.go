package rendertest

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/render"
)

// BenchSize is the size of the back buffer that [Benchmark] needs.
var BenchSize = image.Pt(960, 640)

// Benchmark times whole frames of several kinds: a clear, one Draw, and then
// finish, which must not return until the frame is done. Every texture is
// filtered, and has translucent parts. All drawing happens inside run, which
// takes it to the device's thread.
func Benchmark(b *testing.B, device render.Device, run func(func()), finish func()) {
	for _, frame := range []struct {
		name    string
		texture image.Point // 0x0 for none
		quads   []render.Quad
	}{
		{"10000 sprites", image.Pt(8, 8), scatter(10_000, 8, false)},
		{"10000 turned sprites", image.Pt(8, 8), scatter(10_000, 8, true)},
		{"10 large sprites", image.Pt(200, 200), scatter(10, 256, false)},
		{"10 large turned sprites", image.Pt(200, 200), scatter(10, 256, true)},
		{"background", BenchSize, []render.Quad{box(0, 0, 960, 640, white)}},
		{"stretched background", image.Pt(480, 320), []render.Quad{box(0, 0, 960, 640, white)}},
		{"opaque fill", image.Point{}, []render.Quad{box(0, 0, 960, 640, orange)}},
		{"translucent fill", image.Point{}, []render.Quad{box(0, 0, 960, 640, glass)}},
		{"gradient", image.Point{}, []render.Quad{gradient(box(0, 0, 960, 640, orange))}},
	} {
		b.Run(frame.name, func(b *testing.B) {
			c := &canvas{device: device}
			b.ReportAllocs()
			run(func() {
				defer c.release()
				var texture render.Texture
				if frame.texture.X > 0 {
					texture = c.newTexture(pattern(frame.texture.X, frame.texture.Y), render.Linear)
				}
				for b.Loop() {
					device.Begin(render.Pass{Clip: image.Rectangle{Max: BenchSize}, ScaleX: 1, ScaleY: 1})
					device.Clear(slate)
					device.Draw(texture, render.Normal, frame.quads)
					finish()
				}
			})
			require.NoError(b, c.err)
		})
	}
}

// scatter returns squares at fractional places on the screen, the same each time.
func scatter(count int, side float32, turn bool) []render.Quad {
	random := rand.New(rand.NewPCG(1, 2))
	quads := make([]render.Quad, count)
	for i := range quads {
		x, y := random.Float32()*(float32(BenchSize.X)-side), random.Float32()*(float32(BenchSize.Y)-side)
		quads[i] = box(x, y, side, side, white)
		if turn {
			quads[i] = turned(quads[i], 6*random.Float64())
		}
	}
	return quads
}

func gradient(q render.Quad) render.Quad {
	q[2].Color, q[3].Color = green, green
	return q
}
