package rendertest

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/render/soft"
)

// faulty is the software renderer with one of the mistakes that backends make.
type faulty struct {
	*soft.Device
	pass func(*render.Pass)
	spec func(*render.TextureSpec)
	draw func(*render.Blend, []render.Quad) []render.Quad
}

func (f faulty) Begin(pass render.Pass) {
	if f.pass != nil {
		f.pass(&pass)
	}
	f.Device.Begin(pass)
}

func (f faulty) NewTexture(spec render.TextureSpec) (render.Texture, error) {
	if f.spec != nil {
		f.spec(&spec)
	}
	return f.Device.NewTexture(spec)
}

func (f faulty) Draw(texture render.Texture, blend render.Blend, quads []render.Quad) {
	if f.draw != nil {
		quads = f.draw(&blend, quads)
	}
	f.Device.Draw(texture, blend, quads)
}

func TestTheScenesCatchCommonMistakes(t *testing.T) {
	for name, device := range map[string]faulty{
		"half a pixel off":   {pass: func(p *render.Pass) { p.OffsetX += 0.5 }},
		"the other tie rule": {pass: func(p *render.Pass) { p.OffsetY += 1.0 / 256 }},
		"no clipping":        {pass: func(p *render.Pass) { p.Clip = screen }},
		"one filter":         {spec: func(s *render.TextureSpec) { s.Filter = render.Linear }},
		"targets upside down": {pass: func(p *render.Pass) {
			if p.Target != nil {
				p.ScaleY, p.OffsetY = -p.ScaleY, 30-p.OffsetY
			}
		}},
		"16-bit indices": {draw: func(_ *render.Blend, q []render.Quad) []render.Quad { return q[:min(len(q), 1<<14)] }},
		"screen is add": {draw: func(b *render.Blend, q []render.Quad) []render.Quad {
			if *b == render.Screen {
				*b = render.Add
			}
			return q
		}},
	} {
		device.Device = soft.New(screen.Size())
		caught := slices.ContainsFunc(scenes, func(s scene) bool {
			want, err := s.picture(soft.New(screen.Size()), false)
			require.NoError(t, err)
			got, err := s.picture(device, false)
			require.NoError(t, err)
			return Compare(want, got, 0) != nil
		})
		assert.True(t, caught, name)
	}
}

func ExampleCompare() {
	want, got := image.NewRGBA(image.Rect(0, 0, 4, 4)), image.NewRGBA(image.Rect(0, 0, 4, 4))
	got.SetRGBA(1, 1, color.RGBA{A: Tolerance})
	fmt.Println(Compare(want, got, 0))
	got.SetRGBA(2, 3, color.RGBA{R: 255, A: 255})
	fmt.Println(Compare(want, got, 0))
	// Output:
	// <nil>
	// wrong pixels: 1, where 0 may be; the first, at (2,3), is {255 0 0 255} and should be {0 0 0 0}
}
