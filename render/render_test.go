package render_test

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/render/soft"
)

func TestASideMayBeFromOneToMaxSize(t *testing.T) {
	assert.NoError(t, render.CheckSize(image.Pt(1, render.MaxSize)))
	for _, size := range []image.Point{{0, 1}, {1, -1}, {1, render.MaxSize + 1}} {
		assert.Error(t, render.CheckSize(size), "%v", size)
	}
}

func TestATexturesPixelsMustCoverItFromTheOrigin(t *testing.T) {
	spec := render.TextureSpec{Name: "logo.png", Size: image.Pt(4, 4), Pixels: image.NewRGBA(image.Rect(1, 1, 5, 5))}
	assert.EqualError(t, spec.Check(), `texture "logo.png" is 4x4, but its pixels cover (1,1)-(5,5)`)
}

func TestDiscardTakesEverythingAndHasNoPicture(t *testing.T) {
	texture, err := render.Discard.NewTexture(render.TextureSpec{Size: image.Pt(1, 1), Target: true})
	require.NoError(t, err)
	render.Discard.Draw(texture, render.Normal, make([]render.Quad, 1))
	texture.Release()

	_, err = render.Discard.ReadPixels(nil)
	assert.ErrorIs(t, err, render.ErrNoPixels)
}

// A frame is a pass, a clear and some draws. Colours are premultiplied, so red
// glass that is half opaque has half its red.
func Example() {
	screen := image.Rect(0, 0, 2, 1)
	var device render.Device = soft.New(screen.Size())
	glass := color.RGBA{R: 128, A: 128}

	device.Begin(render.Pass{Clip: screen, ScaleX: 1, ScaleY: 1})
	device.Clear(color.RGBA{B: 200, A: 255})
	device.Draw(nil, render.Normal, []render.Quad{{
		{X: 0, Y: 0, Color: glass}, {X: 1, Y: 0, Color: glass},
		{X: 0, Y: 1, Color: glass}, {X: 1, Y: 1, Color: glass},
	}})

	picture, err := device.ReadPixels(nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.At(0, 0), picture.At(1, 0))
	// Output: {128 0 100 255} {0 0 200 255}
}
