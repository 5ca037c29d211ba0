package soft_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/render/soft"
)

// This file draws by the definitions, one pixel at a time, in floating point.
// It shares no code and no method with the renderer.

type rgba [4]float64

func floats(c color.RGBA) rgba {
	return rgba{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, float64(c.A) / 255}
}

// weights returns how much each corner counts at a point, and whether the point
// is inside. Corners on a grid of quarter pixels make all of it exact.
func weights(corners [3]render.Vertex, x, y float64) (w [3]float64, inside bool) {
	side := func(a, b render.Vertex, x, y float64) float64 {
		return float64(b.X-a.X)*(y-float64(a.Y)) - float64(b.Y-a.Y)*(x-float64(a.X))
	}
	area := side(corners[0], corners[1], float64(corners[2].X), float64(corners[2].Y))
	if area == 0 {
		return w, false
	}
	for i := range w {
		a, b := corners[(i+1)%3], corners[(i+2)%3]
		w[i] = side(a, b, x, y) / area
		// The top-left rule is the same as asking a hair to the right, and far less down.
		if side(a, b, x+1e-4, y+1e-8)/area < 0 {
			return w, false
		}
	}
	return w, true
}

// sample adds up every texel, each as far as the filter lets it count.
func sample(texture *image.RGBA, filter render.Filter, u, v float64) (c rgba) {
	share := func(at float64, texel, size int) float64 {
		at *= float64(size)
		if filter == render.Nearest {
			at = math.Floor(at+1.0/512) + 0.5
		}
		at = min(max(at, 0.5), float64(size)-0.5)
		return max(1-math.Abs(at-float64(texel)-0.5), 0)
	}
	size := texture.Rect.Size()
	for y := range size.Y {
		for x := range size.X {
			weight := share(u, x, size.X) * share(v, y, size.Y)
			for i, channel := range floats(texture.RGBAAt(x, y)) {
				c[i] += channel * weight
			}
		}
	}
	return c
}

func blend(mode render.Blend, s, d rgba) (c rgba) {
	for i := range c {
		c[i] = min(1, [...]float64{
			render.Normal:   s[i] + d[i]*(1-s[3]),
			render.Add:      s[i] + d[i],
			render.Multiply: s[i]*d[i] + d[i]*(1-s[3]),
			render.Screen:   s[i] + d[i]*(1-s[i]),
			render.Replace:  s[i],
		}[mode])
	}
	return c
}

// A trial is one random quad, and everything that its pixels depend on.
type trial struct {
	quad       render.Quad
	texture    *image.RGBA
	filter     render.Filter
	blend      render.Blend
	clip       image.Rectangle
	background color.RGBA
}

// want returns what a pixel should be, and how many triangles cover it.
func (tr trial) want(x, y int) (c rgba, layers int) {
	c, q := floats(tr.background), tr.quad
	for _, corners := range [][3]render.Vertex{{q[0], q[1], q[2]}, {q[2], q[1], q[3]}} {
		w, inside := weights(corners, float64(x)+0.5, float64(y)+0.5)
		if !inside || !image.Pt(x, y).In(tr.clip) {
			continue
		}
		var u, v float64
		var drawn rgba
		for i, corner := range corners {
			u, v = u+w[i]*float64(corner.U), v+w[i]*float64(corner.V)
			for channel, value := range floats(corner.Color) {
				drawn[channel] += w[i] * value
			}
		}
		for channel, value := range sample(tr.texture, tr.filter, u, v) {
			drawn[channel] *= value
		}
		c, layers = blend(tr.blend, drawn, c), layers+1
	}
	return c, layers
}

const trialSide = 20

func randomTrial(random *rand.Rand, upright bool) trial {
	anyColor := func() color.RGBA {
		n := random.Uint32()
		c := color.RGBA{uint8(n), uint8(n >> 8), uint8(n >> 16), uint8(n >> 24)}
		return [...]color.RGBA{c, c, {c.R, c.G, c.B, 255}, {c.A, c.A, c.A, c.A}, {255, 255, 255, 255}}[random.IntN(5)]
	}
	anyPlace := func() float32 { return float32(random.IntN(4*(trialSide+10)))/4 - 5 }
	tr := trial{
		texture: image.NewRGBA(image.Rect(0, 0, 1+random.IntN(4), 1+random.IntN(9))),
		filter:  render.Filter(random.IntN(2)), blend: render.Blend(random.IntN(9) % 5), background: anyColor(),
		clip: image.Rect(random.IntN(8)-4, random.IntN(8)-4, trialSide+4-random.IntN(8), trialSide+4-random.IntN(8)),
	}
	for i := range len(tr.texture.Pix) / 4 {
		tr.texture.SetRGBA(i%tr.texture.Rect.Dx(), i/tr.texture.Rect.Dx(), anyColor())
	}
	q, tint, flat := &tr.quad, anyColor(), upright || random.IntN(2) == 0
	for i := range q {
		q[i] = render.Vertex{X: anyPlace(), Y: anyPlace(), U: 1.4*random.Float32() - 0.2, V: 1.4*random.Float32() - 0.2, Color: tint}
		if !flat {
			q[i].Color = anyColor()
		}
	}
	if upright {
		q[1].X, q[1].U, q[1].Y, q[1].V = q[3].X, q[3].U, q[0].Y, q[0].V
		q[2].X, q[2].U, q[2].Y, q[2].V = q[0].X, q[0].U, q[3].Y, q[3].V
	}
	if random.IntN(2) == 0 {
		q[1], q[2] = q[2], q[1]
	}
	return tr
}

// A pixel outside the quad must be untouched. One inside may be off by the
// rounding of its steps, which comes to less than 3 in 255 for each triangle.
func TestEveryPixelIsWhatTheDefinitionsSay(t *testing.T) {
	random, device := rand.New(rand.NewPCG(1, 1)), soft.New(image.Pt(trialSide, trialSide))
	painted := 0
	for n := range 1000 {
		tr := randomTrial(random, n%2 == 0)
		texture, err := device.NewTexture(render.TextureSpec{Size: tr.texture.Rect.Size(), Pixels: tr.texture, Filter: tr.filter})
		require.NoError(t, err)
		device.Begin(render.Pass{Clip: tr.clip, ScaleX: 1, ScaleY: 1})
		device.Clear(tr.background)
		device.Draw(texture, tr.blend, []render.Quad{tr.quad})
		picture := read(t, device)

		for i := range trialSide * trialSide {
			x, y := i%trialSide, i/trialSide
			want, layers := tr.want(x, y)
			painted += layers
			for channel, got := range floats(picture.RGBAAt(x, y)) {
				if 255*math.Abs(got-want[channel]) > 3*float64(layers) {
					t.Fatalf("trial %d: channel %d at %d,%d is %.0f, not %.1f\n%+v", n, channel, x, y, 255*got, 255*want[channel], tr)
				}
			}
		}
	}
	require.Greater(t, painted, 50_000, "the trials must not miss the screen")
}
