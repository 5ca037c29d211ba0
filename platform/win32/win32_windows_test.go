package win32

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"log"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/platformtest"
	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/render/d3d9"
	"github.com/glassloop/glassloop/render/rendertest"
)

func Example() {
	window, err := System{}.Open(platform.WindowSpec{Title: "example", Size: image.Pt(480, 320)})
	if err != nil {
		log.Fatal(err)
	}
	defer window.Close()

	window.Show()
	window.Device().Clear(color.RGBA{B: 255, A: 255})
	fmt.Println(window.SwapBuffers())
	// Output: <nil>
}

func TestKeepsThePlatformContract(t *testing.T) { platformtest.Run(t, patientSystem{}) }

// Under Wine a window is also an X11 window, whose manager answers later. Asked
// for two changes at once, Wine may hear of the first again after the second.
// So the test pauses after each change, as a user would.
type patientSystem struct{ System }

func (s patientSystem) Open(spec platform.WindowSpec) (platform.Window, error) {
	window, err := s.System.Open(spec)
	if err != nil {
		return nil, err
	}
	return patientWindow{window.(*Window)}, nil
}

type patientWindow struct{ *Window }

func (w patientWindow) Show()                   { w.Window.Show(); w.settle() }
func (w patientWindow) Resize(size image.Point) { w.Window.Resize(size); w.settle() }
func (w patientWindow) Minimize()               { w.Window.Minimize(); w.settle() }
func (w patientWindow) Restore()                { w.Window.Restore(); w.settle() }

func (w patientWindow) settle() {
	for range 2 {
		time.Sleep(75 * time.Millisecond)
		w.pump()
	}
}

func openWindow(t *testing.T, system System) *Window {
	t.Helper()
	window, err := system.Open(platform.WindowSpec{Title: t.Name(), Size: image.Pt(320, 200)})
	require.NoError(t, err)
	t.Cleanup(window.Close)
	return window.(*Window)
}

func TestMessagesInTheThreadsQueueBecomeEvents(t *testing.T) {
	w := openWindow(t, System{NoPixels: true})
	const repeat, f5 = 1 << 30, 0x74
	for _, m := range [][3]uintptr{
		{wmKeyDown, f5, repeat}, {wmKeyUp, f5, 0},
		{wmChar, 0xd83d, 0}, {wmChar, 0xde00, 0}, {wmChar, '\r', 0},
		{wmRButtonDown, 0, 20<<16 | 10}, {wmRButtonUp, 0, 20<<16 | 0xfffb},
		{wmMouseWheel, 240 << 16, 0}, {wmEnterSizeMove, 0, 0}, {wmClose, 0, 0},
	} {
		call(postMessage, w.handle, m[0], m[1], m[2])
	}
	assert.Equal(t, []platform.Event{
		{Kind: platform.KeyPressed, Key: "f5", Repeat: true}, {Kind: platform.KeyReleased, Key: "f5"},
		{Kind: platform.Typed, Char: '😀'},
		{Kind: platform.PointerDown, X: 10, Y: 20, Button: platform.RightButton},
		{Kind: platform.PointerUp, X: -5, Y: 20, Button: platform.RightButton},
		{Kind: platform.Scrolled, Y: 2}, {Kind: platform.DragBegan}, {Kind: platform.CloseRequested},
	}, platformtest.Drain(w, platform.KeyPressed, platform.KeyReleased, platform.Typed, platform.PointerDown,
		platform.PointerUp, platform.PointerCancelled, platform.Scrolled, platform.DragBegan, platform.CloseRequested))
}

func TestTranslateMessageMakesAKeysCharacter(t *testing.T) {
	w := openWindow(t, System{NoPixels: true})
	call(postMessage, w.handle, wmKeyDown, '7', 0)

	assert.Equal(t, []platform.Event{{Kind: platform.KeyPressed, Key: "7"}, {Kind: platform.Typed, Char: '7'}},
		platformtest.Drain(w, platform.KeyPressed, platform.Typed))
}

func TestAnIdlePollAllocatesNothing(t *testing.T) {
	w := openWindow(t, System{NoPixels: true})
	platformtest.Drain(w)

	assert.Zero(t, testing.AllocsPerRun(20, func() { w.Poll(); w.Wait(0) }))
}

func TestLoseDestroysWhatAContextLossWould(t *testing.T) {
	rendertest.RunLoss(t, func(size image.Point) rendertest.Loser {
		w := openWindow(t, System{})
		w.Resize(size)
		return w.device
	})
}

func TestASecondThreadDrawsWhileTheFirstResizes(t *testing.T) {
	w, resized, drawn := openWindow(t, System{}), make(chan struct{}), make(chan *image.RGBA)
	go func() {
		for last := false; ; {
			w.Device().Begin(render.Pass{})
			w.Device().Clear(color.RGBA{G: 255, A: 255})
			picture, err := w.Device().ReadPixels(nil)
			assert.NoError(t, errors.Join(err, w.SwapBuffers()))
			if last {
				drawn <- picture
				return
			}
			select {
			case <-resized:
				last = true
			default:
			}
		}
	}()
	for side := 200; side <= 205; side++ {
		w.Resize(image.Pt(side, side))
	}
	close(resized)

	assert.Equal(t, color.RGBA{G: 255, A: 255}, (<-drawn).RGBAAt(204, 204))
}

func TestALostDeviceIsReportedOnceAndComesBackWithItsTextures(t *testing.T) {
	w, orange := openWindow(t, System{}), color.RGBA{250, 140, 20, 255}
	pixels := image.NewRGBA(image.Rect(0, 0, 1, 1))
	pixels.SetRGBA(0, 0, orange)
	texture, err := w.device.NewTexture(render.TextureSpec{Size: image.Pt(1, 1), Pixels: pixels})
	require.NoError(t, err)
	_, err = w.device.NewTexture(render.TextureSpec{Size: image.Pt(8, 8), Target: true})
	require.NoError(t, err)

	// A refused Reset is the one way to lose a windowed device at will.
	require.ErrorIs(t, w.device.inner.Reset(w.size, false), d3d9.ErrInvalidCall)
	assert.ErrorIs(t, w.SwapBuffers(), render.ErrLost)
	platformtest.Drain(w)

	white := color.RGBA{255, 255, 255, 255}
	w.device.Draw(texture, render.Normal, []render.Quad{{{Color: white}, {X: 9, Color: white}, {Y: 9, Color: white}, {X: 9, Y: 9, Color: white}}})
	picture, err := w.device.ReadPixels(nil)
	require.NoError(t, err)
	assert.Equal(t, orange, picture.RGBAAt(4, 4))
	assert.NoError(t, w.SwapBuffers())
}
