package platformtest

import (
	"image"
	"image/color"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/render"
)

var checks = []struct {
	name string
	run  func(t *testing.T, window platform.Window)
}{
	{"a window has the size asked for", opensAtSize},
	{"posted events come back whole and in order", postsInOrder},
	{"a post from any goroutine ends a wait", postsEndWaits},
	{"Wait returns at once if an event is queued", waitSeesQueue},
	{"Wait blocks until its limit", waitBlocks},
	{"Resize reports the new size and the back buffer follows", resizes},
	{"Minimize and Restore are each reported once", minimizes},
	{"a close request leaves the window open", outlivesRequest},
	{"Close may be repeated, and raced by Post", closes},
}

func opensAtSize(t *testing.T, window platform.Window) {
	window.Center()
	window.Show()
	size, _ := window.Size()
	assert.Equal(t, spec.Size, size)
	drawsFrame(t, window)
}

// drawsFrame checks that drawing reaches the far corner of the framebuffer.
func drawsFrame(t *testing.T, window platform.Window) {
	_, size := window.Size()
	device, whole, orange := window.Device(), image.Rectangle{Max: size}, color.RGBA{250, 140, 20, 255}
	device.Begin(render.Pass{Clip: whole, ScaleX: float32(size.X), ScaleY: float32(size.Y)})
	device.Clear(color.RGBA{A: 255})
	device.Draw(nil, render.Normal, []render.Quad{{
		{X: 0.5, Y: 0.5, Color: orange}, {X: 1, Y: 0.5, Color: orange}, {X: 0.5, Y: 1, Color: orange}, {X: 1, Y: 1, Color: orange},
	}})
	if picture, err := device.ReadPixels(nil); assert.NoError(t, err) {
		assert.Equal(t, whole, picture.Rect)
		assert.Equal(t, color.RGBA{A: 255}, picture.RGBAAt(0, 0))
		assert.Equal(t, orange, picture.RGBAAt(size.X-1, size.Y-1))
	}
	assert.NoError(t, window.SwapBuffers())
}

func postsInOrder(t *testing.T, window platform.Window) {
	events := []platform.Event{
		{Kind: platform.PointerDown, X: 12.5, Y: 40, Button: platform.RightButton, Pointer: 2},
		{Kind: platform.KeyPressed, Key: platform.KeyBack, Repeat: true},
		{Kind: platform.Typed, Char: '界'},
	}
	for _, event := range events {
		window.Post(event)
	}
	assert.Equal(t, events, Drain(window, platform.PointerDown, platform.KeyPressed, platform.Typed))
}

// postsEndWaits hangs if a wake-up is ever lost: each sender waits for its event
// to be seen before it posts the next.
func postsEndWaits(t *testing.T, window platform.Window) {
	const senders, each = 3, 50
	var seen [senders]chan rune
	var group sync.WaitGroup
	for sender := range senders {
		seen[sender] = make(chan rune)
		group.Go(func() {
			for char := range rune(each) {
				window.Post(platform.Event{Kind: platform.Typed, Pointer: sender, Char: char})
				assert.Equal(t, char, <-seen[sender])
			}
		})
	}
	for left := senders * each; left > 0; {
		window.Wait(platform.Forever)
		for _, event := range Drain(window, platform.Typed) {
			seen[event.Pointer] <- event.Char
			left--
		}
	}
	group.Wait()
}

func waitSeesQueue(t *testing.T, window platform.Window) {
	window.Post(platform.Event{Kind: platform.Typed})
	window.Wait(platform.Forever)
	window.Wait(platform.Forever) // the first took nothing out
	assert.Len(t, Drain(window, platform.Typed), 1)
}

// waitBlocks allows a few early returns, since Wait only says that there may be
// an event. A Wait that does not block would make thousands.
func waitBlocks(t *testing.T, window platform.Window) {
	window.Wait(0)
	waits := 0
	for start := time.Now(); time.Since(start) < 20*time.Millisecond; waits++ {
		Drain(window)
		window.Wait(10 * time.Millisecond)
	}
	assert.Less(t, waits, 20)
}

func resizes(t *testing.T, window platform.Window) {
	window.Show()
	device := window.Device()
	for _, want := range []image.Point{{400, 300}, {240, 160}} {
		Drain(window)
		window.Resize(want)
		size, framebuffer := window.Size()
		assert.Equal(t, want, size)
		assert.Equal(t, []platform.Event{{Kind: platform.Resized, Size: want, Framebuffer: framebuffer}}, Drain(window, platform.Resized))
		drawsFrame(t, window)
	}
	assert.Same(t, device, window.Device(), "a window keeps its device")
}

func minimizes(t *testing.T, window platform.Window) {
	window.Show()
	reports := func() []platform.Event {
		events := Drain(window, platform.Minimized, platform.Restored)
		window.Wait(time.Millisecond) // the system's own report may come later
		return append(events, Drain(window, platform.Minimized, platform.Restored)...)
	}
	window.Restore()
	assert.Empty(t, reports(), "it was not minimised")
	for range 2 {
		window.Minimize()
		window.Minimize()
		assert.Equal(t, []platform.Event{{Kind: platform.Minimized}}, reports())
		window.Restore()
		assert.Equal(t, []platform.Event{{Kind: platform.Restored}}, reports())
	}
	drawsFrame(t, window)
}

func outlivesRequest(t *testing.T, window platform.Window) {
	window.Post(platform.Event{Kind: platform.CloseRequested})
	assert.Len(t, Drain(window, platform.CloseRequested), 1)
	drawsFrame(t, window)
}

func closes(t *testing.T, window platform.Window) {
	post := func() {
		for range 100 {
			window.Post(platform.Event{Kind: platform.Typed})
		}
	}
	var group sync.WaitGroup
	group.Go(post)
	window.Close()
	window.Close()
	post()
	group.Wait()
	assert.Error(t, window.SwapBuffers(), "a closed window has no buffers")
}
