package device_test

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/06_d3dapp/device"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/headless"
	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/render/rendertest"
	"github.com/glassloop/glassloop/render/soft"
)

func Example() {
	size := image.Pt(320, 200)
	system := &device.Simulator{Windows: &headless.System{}}
	if _, err := system.Open(platform.WindowSpec{Size: size}); err != nil {
		log.Fatal(err)
	}
	d, _ := device.Create(system, device.Settings{Type: device.HAL, Size: size}, nil)
	shadow, _ := d.CreateTexture(render.TextureSpec{Name: "shadow", Size: size, Target: true}, device.Default)

	system.Lose()
	fmt.Println("taken:   ", d.Present(), d.TestCooperativeLevel())
	system.Regain()
	fmt.Println("free:    ", d.Present(), d.TestCooperativeLevel())
	fmt.Println("too soon:", device.HR(d.Reset(size, false)).Text)
	shadow.Release()
	fmt.Println("reset:   ", device.HR(d.Reset(size, false)).Text, d.State())
	// Output:
	// taken:    D3DERR_DEVICELOST D3DERR_DEVICELOST
	// free:     D3DERR_DEVICELOST D3DERR_DEVICENOTRESET
	// too soon: D3DERR_INVALIDCALL
	// reset:    S_OK operational
}

var (
	small  = image.Pt(4, 4)
	orange = color.RGBA{250, 140, 20, 255}
	black  = color.RGBA{A: 255}
)

// A bench is a simulated device, and the software renderer that is its video memory.
type bench struct {
	*device.Device
	t      *testing.T
	system *device.Simulator
	card   *soft.Device
}

func open(t *testing.T, size image.Point) bench {
	system := &device.Simulator{Windows: &headless.System{}}
	window, err := system.Open(platform.WindowSpec{Size: size})
	require.NoError(t, err)
	d, err := device.Create(system, device.Settings{Size: size}, nil)
	require.NoError(t, err)
	return bench{d, t, system, window.Device().(*soft.Device)}
}

func dot(c color.RGBA) *image.RGBA {
	return &image.RGBA{Pix: []byte{c.R, c.G, c.B, c.A}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
}

func (b bench) make(name string, pool device.Pool, c color.RGBA) render.Texture {
	texture, err := b.CreateTexture(render.TextureSpec{Name: name, Size: image.Pt(1, 1), Pixels: dot(c)}, pool)
	require.NoError(b.t, err)
	return texture
}

// look draws a texture, and returns what then lies in video memory.
func (b bench) look(texture render.Texture) color.RGBA {
	white := color.RGBA{255, 255, 255, 255}
	b.Draw(texture, render.Replace, []render.Quad{{{Color: white}, {X: 4, Color: white}, {Y: 4, Color: white}, {X: 4, Y: 4, Color: white}}})
	picture, err := b.card.ReadPixels(nil)
	require.NoError(b.t, err)
	return picture.RGBAAt(1, 1)
}

func (b bench) loseAndReset() {
	b.system.Lose()
	b.system.Regain()
	require.NoError(b.t, b.Reset(b.Settings().Size, false))
}

func TestADeviceIsARendererAlsoAfterALoss(t *testing.T) {
	rendertest.Run(t, func(size image.Point) render.Device {
		b := open(t, size)
		b.loseAndReset()
		return b.Device
	})
}

func TestALossFreesAllVideoMemory(t *testing.T) {
	b := open(t, small)
	b.make("a", device.Default, orange)
	b.make("b", device.Managed, orange)
	b.make("c", device.SystemMemory, orange)
	require.Equal(t, 2, b.card.Textures())

	b.system.Lose()
	b.make("d", device.Default, orange)

	assert.Zero(t, b.card.Textures())
}

func TestNothingIsDrawnFromALossUntilItsReset(t *testing.T) {
	b := open(t, small)
	b.system.Lose()
	b.Clear(orange)
	assert.Zero(t, b.look(nil))
	b.system.Regain()
	assert.Zero(t, b.look(nil))
}

func TestAManagedTextureComesBackWithItsLatestPixels(t *testing.T) {
	b := open(t, small)
	early := b.make("early", device.Managed, black)
	b.system.Lose()
	early.Update(dot(orange))
	late := b.make("late", device.Managed, orange)
	b.loseAndReset()

	assert.Equal(t, orange, b.look(early))
	assert.Equal(t, orange, b.look(late))
}

func TestSystemMemorySurvivesButIsOnlyForCopyingFrom(t *testing.T) {
	b := open(t, small)
	source := b.make("source", device.SystemMemory, orange)
	b.loseAndReset()
	copied := b.make("copy", device.Default, black)

	assert.Equal(t, black, b.look(source))
	assert.ErrorIs(t, b.UpdateTexture(copied, source), device.ErrInvalidCall)
	assert.ErrorIs(t, b.UpdateTexture(source, b.make("managed", device.Managed, black)), device.ErrInvalidCall)
	require.NoError(t, b.UpdateTexture(source, copied))
	assert.Equal(t, orange, b.look(copied))
}

func TestARefusedResetNamesTheDefaultPoolAndLosesTheDevice(t *testing.T) {
	b := open(t, small)
	b.make("innocent", device.Managed, orange)
	b.make("culprit", device.Default, orange)

	err := b.Reset(small, false)

	assert.ErrorIs(t, err, device.ErrInvalidCall)
	assert.ErrorContains(t, err, `"culprit" (default pool), made at chapters/06_d3dapp/device/device_test.go:`)
	assert.NotContains(t, err.Error(), "innocent")
	assert.ErrorIs(t, b.Present(), render.ErrLost)
	assert.Equal(t, device.ErrLost, b.TestCooperativeLevel())
	assert.Equal(t, device.ErrNotReset, b.TestCooperativeLevel())
}

func TestAResetForgetsThePassAndTheBackBuffer(t *testing.T) {
	b := open(t, small)
	b.Clear(orange)
	b.Begin(render.Pass{}) // which draws nothing
	require.Equal(t, orange, b.look(nil))

	require.NoError(t, b.Reset(small, false))

	picture, err := b.ReadPixels(nil)
	require.NoError(t, err)
	assert.Zero(t, picture.RGBAAt(1, 1))
	assert.Equal(t, black, b.look(b.make("black", device.Managed, black)))
}

func TestARenderTargetMustBeInTheDefaultPool(t *testing.T) {
	_, err := open(t, small).CreateTexture(render.TextureSpec{Name: "mirror", Size: small, Target: true}, device.Managed)

	assert.ErrorIs(t, err, device.ErrInvalidCall)
	assert.ErrorContains(t, err, "mirror")
}

func TestReleasingTheDeviceNamesAndFreesWhatLeaked(t *testing.T) {
	b := open(t, small)
	tidy := b.make("tidy", device.Managed, orange)
	b.make("forgotten", device.Managed, orange)
	tidy.Release()
	tidy.Release()

	err := b.Release()

	assert.ErrorContains(t, err, `"forgotten" (managed pool)`)
	assert.NotContains(t, err.Error(), "tidy")
	assert.Zero(t, b.card.Textures())
}
