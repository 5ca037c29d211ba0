package main

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/02_run/view"
	"github.com/glassloop/glassloop/internal/chaptertest"
	"github.com/glassloop/glassloop/trace/tracetest"
)

func picture(t *testing.T, steps string, args ...string) *image.RGBA {
	t.Helper()
	return chaptertest.Run(t, program(), append(args, "-do", steps)...).Picture
}

// boundsOf returns the box round the pixels of area whose colour fits.
func boundsOf(p *image.RGBA, area image.Rectangle, fits func(color.RGBA) bool) (box image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if fits(p.RGBAAt(x, y)) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// painted returns the part of the picture that lies between the black bars.
func painted(p *image.RGBA) image.Rectangle {
	return boundsOf(p, p.Rect, func(c color.RGBA) bool { return c != color.RGBA{A: 255} })
}

// button finds the close button by its pixels: all that is not background in the bottom right corner.
func button(p *image.RGBA) image.Rectangle {
	area := painted(p)
	background := p.RGBAAt(area.Min.X+1, area.Min.Y+1)
	area.Min = area.Max.Sub(image.Pt(area.Dx()/4, area.Dy()/2))
	return boundsOf(p, area, func(c color.RGBA) bool { return c != background })
}

func TestEachPolicyGivesWayInItsOwnManner(t *testing.T) {
	// The design is 480x320 and the button a disc in a square of 40 points. The window is too wide.
	const window = "960x320"
	whole, disc := image.Rect(0, 0, 960, 320), float64(button(picture(t, "frames 1", "-size", "480x320")).Dx())
	for policy, want := range map[view.Policy]struct {
		painted        image.Rectangle
		scaleX, scaleY float64
	}{
		view.ShowAll:     {image.Rect(240, 0, 720, 320), 1, 1},
		view.NoBorder:    {whole, 2, 2},
		view.ExactFit:    {whole, 2, 1},
		view.FixedHeight: {whole, 1, 1},
		view.FixedWidth:  {whole, 2, 2},
	} {
		p := picture(t, "frames 1", "-size", window, "-policy", policy.String())

		assert.Equal(t, want.painted, painted(p), policy)
		assert.InDelta(t, disc*want.scaleX, button(p).Dx(), 2, policy)
		assert.InDelta(t, disc*want.scaleY, button(p).Dy(), 2, policy)
	}
}

func TestTheButtonIsWhereItIsDrawnWhateverHappensToTheWindow(t *testing.T) {
	for _, policy := range view.Policies() {
		for _, c := range []struct {
			density float64
			steps   string
		}{
			{1, "frames 1; resize 450 200; frames 1"},
			{1.5, "frames 1; resize 0 0; minimize; wait 1; restore; resize 300 220; frames 1"},
			{2, "frames 1"},
		} {
			t.Run(fmt.Sprint(policy, "/", c.density), func(t *testing.T) {
				t.Parallel()
				args := []string{"-size", "320x200", "-policy", policy.String(), "-density", fmt.Sprint(c.density)}
				box := button(picture(t, c.steps, args...))
				require.False(t, box.Empty())
				tap := func(x, y int) string { return fmt.Sprintf("; tap %g %g", float64(x)/c.density, float64(y)/c.density) }
				margin := box.Size().Div(4)
				outside := tap(box.Min.X-margin.X, box.Max.Y-margin.Y) + tap(box.Max.X-margin.X, box.Min.Y-margin.Y)
				run := chaptertest.Play(t, program(), c.steps+outside+tap(box.Min.X+1, box.Min.Y+1)+tap(box.Max.X-1, box.Max.Y-1), args...)

				tracetest.Sequence(t, run, "Script.step tap*", "Script.step tap*",
					"Script.step tap*", "MenuItem.activate", "Script.step tap*", "MenuItem.activate")
			})
		}
	}
}

// The last frame of each run is the first after a start, so that the overlay says the same.
func TestAResizedOrDenseWindowShowsWhatOneOfThatSizeWould(t *testing.T) {
	want := picture(t, "frames 1", "-size", "450x300")
	for name, got := range map[string]*image.RGBA{
		"resized":   picture(t, "frames 1; stop; resize 450 300; start; frames 1", "-size", "200x310"),
		"minimised": picture(t, "frames 1; resize 0 0; minimize; wait 1; resize 450 300; restore; frames 1", "-size", "450x300"),
		"1.5x":      picture(t, "frames 1", "-size", "300x200", "-density", "1.5"),
		"2x":        picture(t, "frames 1", "-size", "225x150", "-density", "2"),
	} {
		assert.True(t, assert.ObjectsAreEqual(want, got), name)
	}
}

func TestAWindowOfNoSizeCanBeDrawnIn(t *testing.T) {
	p := picture(t, "frames 1; resize 0 0; frames 2; tap 0 0", "-size", "90x60")

	assert.Equal(t, image.Rect(0, 0, 90, 60), painted(p), "the last picture stands")
}
