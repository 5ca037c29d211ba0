package renderer_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/02_run/assets"
	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/03_mainloop/ref"
	"github.com/glassloop/glassloop/chapters/03_mainloop/renderer"
	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/render/soft"
)

var (
	red   = color.RGBA{R: 255, A: 255}
	blue  = color.RGBA{B: 255, A: 255}
	white = color.RGBA{255, 255, 255, 255}
)

func Example() {
	r := renderer.New(nil, ref.NewHeap(nil, nil), assets.New(nil))
	r.SetDevice(render.Discard)
	ship, _ := r.NewTextureFromImage("ship", image.NewRGBA(image.Rect(0, 0, 8, 8)))
	rock, _ := r.NewTextureFromImage("rock", image.NewRGBA(image.Rect(0, 0, 8, 8)))

	for _, order := range [][]*renderer.Texture{{ship, rock, ship, rock}, {ship, ship, rock, rock}} {
		r.Clear(color.RGBA{})
		for _, texture := range order {
			*r.AddQuad(texture, render.Normal) = render.Quad{}
		}
		r.Render()
		fmt.Printf("%+v\n", r.Stats())
	}
	// Output:
	// {Batches:4 Quads:4}
	// {Batches:2 Quads:4}
}

// A bench is a renderer with a screen of 8x1 pixels, and one file: stripes.png, a red texel and a blue one.
type bench struct {
	*renderer.Renderer
	t      testing.TB
	heap   *ref.Heap
	device *soft.Device
	files  fstest.MapFS
}

func row(colors ...color.RGBA) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, len(colors), 1))
	for x, c := range colors {
		pixels.SetRGBA(x, 0, c)
	}
	return pixels
}

func newBench(t testing.TB) *bench {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, row(red, blue)))
	b := &bench{t: t, heap: ref.NewHeap(nil, nil), device: soft.New(image.Pt(8, 1)), files: fstest.MapFS{"stripes.png": {Data: file.Bytes()}}}
	files := assets.New(nil)
	files.Mount(b.files)
	b.Renderer = renderer.New(nil, b.heap, files)
	b.SetDevice(b.device)
	b.SetPass(render.Pass{Clip: image.Rect(0, 0, 8, 1), ScaleX: 1, ScaleY: 1})
	return b
}

func (b *bench) stripes() *renderer.Texture {
	texture, err := b.Texture("stripes.png")
	require.NoError(b.t, err)
	return texture
}

// cover queues a quad over the whole screen.
func (b *bench) cover(texture *renderer.Texture, tint color.RGBA) {
	quad := b.AddQuad(texture, render.Normal)
	for i := range quad {
		u, v := float32(i%2), float32(i/2)
		quad[i] = render.Vertex{X: 8 * u, Y: v, U: u, V: v, Color: tint}
	}
}

// pixel paints the queue and returns one pixel.
func (b *bench) pixel(x int) color.RGBA {
	b.Clear(color.RGBA{})
	b.Render()
	picture, err := b.device.ReadPixels(nil)
	require.NoError(b.t, err)
	return picture.RGBAAt(x, 0)
}

func (b *bench) loseAndReload() {
	b.device.Lose()
	require.NoError(b.t, b.Reload())
}

func TestHigherZIsPaintedLaterButNeverOverAFence(t *testing.T) {
	b := newBench(t)
	for fenced, want := range map[bool]color.RGBA{false: red, true: blue} {
		b.SetZ(5)
		b.cover(nil, red)
		if fenced {
			b.Fence()
		}
		b.SetZ(-5)
		b.cover(nil, blue)
		assert.Equal(t, want, b.pixel(0))
	}
}

func TestSortingByZJoinsBatchesAndADroppedQuadSplitsNone(t *testing.T) {
	b := newBench(t)
	for range 10 {
		b.SetZ(0)
		b.cover(nil, red)
		b.cover(b.stripes(), white)
		b.DropQuad()
		b.SetZ(1)
		b.cover(b.stripes(), white)
	}
	b.pixel(0)
	assert.Equal(t, renderer.Stats{Batches: 2, Quads: 20}, b.Stats())
}

func TestTheLastReleaseFreesTheTextureOnTheDevice(t *testing.T) {
	b := newBench(t)
	texture := b.stripes()
	assert.Same(t, texture, b.stripes())
	texture.Retain()
	b.heap.ClearPool()
	b.RemoveUnusedTextures()
	b.RemoveAllTextures()
	assert.Equal(t, 1, b.device.Textures())

	texture.Release()
	assert.Zero(t, b.device.Textures())
	assert.Panics(t, func() { texture.Frame() })
}

func TestTheFilterSurvivesALoss(t *testing.T) {
	b := newBench(t)
	b.cover(b.stripes(), white)
	assert.NotEqual(t, red, b.pixel(3), "a smooth texture mixes its texels")

	b.stripes().SetFilter(render.Nearest)
	b.loseAndReload()
	b.cover(b.stripes(), white)
	assert.Equal(t, red, b.pixel(3))
}

func TestUpdatedTexelsSurviveALoss(t *testing.T) {
	b := newBench(t)
	made, err := b.NewTextureFromImage("made", row(red, blue))
	require.NoError(t, err)
	for _, texture := range []*renderer.Texture{made, b.stripes()} {
		texture.Update(row(white))
		b.loseAndReload()
		b.cover(texture, white)
		assert.Equal(t, white, b.pixel(0))
		b.cover(texture, white)
		assert.Equal(t, blue, b.pixel(7))
	}
}

func TestAFrameOutlivesItsTextureAndTheFileReturnsToTheCache(t *testing.T) {
	b := newBench(t)
	frame := b.stripes().Frame()
	frame.Texture.SetFilter(render.Nearest)
	b.heap.ClearPool()
	b.RemoveUnusedTextures()
	require.Zero(t, b.device.Textures())

	b.cover(frame.Texture, white)
	assert.Equal(t, red, b.pixel(3))
	b.heap.ClearPool()
	assert.Same(t, frame.Texture, b.stripes())
	assert.Equal(t, 1, b.device.Textures())
}

func TestAReloadNamesTheFileThatHasGone(t *testing.T) {
	b := newBench(t)
	b.stripes()
	delete(b.files, "stripes.png")
	assert.ErrorContains(t, b.Reload(), `reloading texture "stripes.png"`)
}

func TestATextureThatCannotBeMadeLeavesNothingBehind(t *testing.T) {
	b := newBench(t)
	one := image.Pt(1, 1)
	for _, recipe := range []renderer.Recipe{
		{}, {Size: image.Pt(-1, 1)}, {Size: image.Pt(1, math.MaxInt32)},
		{Size: one, Scale: -1}, {Size: one, Scale: float32(math.NaN())}, {Size: one, Scale: float32(math.Inf(1))},
		{Size: one, Pixels: func() (*image.RGBA, error) { return row(red, blue), nil }},
		{Size: one, Pixels: func() (*image.RGBA, error) { return nil, errors.New("bad pixels") }},
	} {
		recipe.Name = "bad"
		_, err := b.NewTexture(recipe)
		assert.ErrorContains(t, err, "bad")
	}
	for _, picture := range []image.Image{nil, image.White, &image.RGBA{}} {
		_, err := b.NewTextureFromImage("bad", picture)
		assert.ErrorContains(t, err, `texture "bad"`)
	}
	assert.Zero(t, b.heap.Living())
	assert.NoError(t, b.Reload())
}

func TestAFrameOutsideItsTextureIsRefused(t *testing.T) {
	texture, one := newBench(t).stripes(), image.Pt(1, 1)
	for _, cut := range []renderer.Cut{
		{At: image.Pt(2, 0), Size: one}, {At: image.Pt(-1, 0), Size: one}, {Size: image.Pt(-1, 1)},
		{Size: image.Pt(2, 1), Rotated: true}, {At: one, Size: image.Pt(math.MaxInt, math.MaxInt)},
		{Size: one, Untrimmed: image.Pt(-3, 3)}, {Size: one, Offset: geom.Pt(float32(math.NaN()), 0)},
	} {
		_, err := texture.Cut(cut)
		assert.ErrorContains(t, err, "stripes.png", "%+v", cut)
	}
	_, err := texture.Cut(renderer.Cut{Size: image.Pt(1, 2), Rotated: true})
	assert.NoError(t, err)
}

func BenchmarkReload(b *testing.B) {
	for _, n := range []int{100, 1000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			r := newBench(b)
			for range n {
				_, err := r.NewTextureFromImage("tile", image.NewRGBA(image.Rect(0, 0, 64, 64)))
				require.NoError(b, err)
			}
			for b.Loop() {
				r.loseAndReload()
			}
		})
	}
}
