package phone_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/03_mainloop/director"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/chapters/05_android_glthread/phone"
	"github.com/glassloop/glassloop/examples/hello/hello"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/headless"
	"github.com/glassloop/glassloop/render"
)

// still is HelloWorld without the frame rate, which would change the picture.
type still struct{ hello.AppDelegate }

func (s still) DidFinishLaunching(a *app.Application) error {
	defer director.Of(a).SetDisplayStats(false)
	return s.AppDelegate.DidFinishLaunching(a)
}

// A saboteur is a window that keeps its last picture, and whose device can be
// lost between two textures.
type saboteur struct {
	platform.Window
	picture *image.RGBA
	losses  int

	fuse   int // textures until the loss
	notice func()
	err    error // what NewTexture says then
}

func (s *saboteur) SwapBuffers() (err error) {
	if s.picture, err = s.Window.Device().ReadPixels(nil); err != nil {
		return err
	}
	return s.Window.SwapBuffers()
}

func (s *saboteur) Device() render.Device { return sabotaged{s.Window.Device(), s} }

type sabotaged struct {
	render.Device
	window *saboteur
}

func (d sabotaged) Lose() {
	d.window.losses++
	d.Device.(interface{ Lose() }).Lose()
}

func (d sabotaged) NewTexture(spec render.TextureSpec) (render.Texture, error) {
	if d.window.fuse--; d.window.fuse == 0 {
		d.Device.(interface{ Lose() }).Lose()
		if d.window.notice(); d.window.err != nil {
			return nil, d.window.err
		}
	}
	return d.Device.NewTexture(spec)
}

// loseThreeTimes loses the context in play, again during the reload, and once
// more in the background. Some drivers report the second loss at once, with
// inReload; others only at the swap.
func loseThreeTimes(t *testing.T, system platform.System, inReload error) {
	window := &saboteur{err: inReload}
	p, err := phone.Boot(phone.Config{
		Game: still{hello.New()}, System: system, Clock: &platform.VirtualClock{}, Size: image.Pt(240, 160),
		Wrap: func(w platform.Window) platform.Window {
			window.Window = w
			return window
		},
	})
	if !assert.NoError(t, err) {
		return
	}
	p.Frames(2)
	before := window.picture

	p.LoseContext()
	window.fuse, window.notice = 2, p.LoseContext
	p.Frames(3)
	assert.Equal(t, 2, window.losses)
	assert.True(t, assert.ObjectsAreEqual(before, window.picture), "the picture after two losses")

	p.Home()
	p.LoseContext()
	window.picture = nil
	p.Return()
	assert.Equal(t, 3, window.losses)
	assert.True(t, assert.ObjectsAreEqual(before, window.picture), "the picture after three losses")

	levels := slices.Compact(slices.Sorted(slices.Values(before.Pix)))
	assert.Greater(t, len(levels), 100, "the picture is not blank")
	assert.NoError(t, p.Close())
}

func TestThePictureSurvivesThreeLosses(t *testing.T) {
	loseThreeTimes(t, &headless.System{}, nil)
	loseThreeTimes(t, &headless.System{}, render.ErrLost)
}

// The time is for a failed frame, the reload of so many 64x64 textures, and a good frame.
func BenchmarkRecovery(b *testing.B) {
	for _, textures := range []int{100, 1_000, 10_000} {
		b.Run(strconv.Itoa(textures), func(b *testing.B) {
			game := glassloop.Game{Scene: func(stage *scene.Stage) (scene.Noder, error) {
				root := scene.NewScene(stage)
				for i := range textures {
					texture, err := stage.Renderer().NewTextureFromImage(fmt.Sprint(i), image.NewRGBA(image.Rect(0, 0, 64, 64)))
					if err != nil {
						return nil, err
					}
					sprite := scene.NewSprite(stage, texture.Frame())
					sprite.SetVisible(false)
					root.AddChild(sprite)
				}
				return root, nil
			}}
			p, err := phone.Boot(phone.Config{Game: game, System: &headless.System{}, Clock: &platform.VirtualClock{}})
			require.NoError(b, err)
			p.Frames(1)
			for b.Loop() {
				p.LoseContext()
				p.Frames(2)
			}
			require.NoError(b, p.Close())
		})
	}
}
