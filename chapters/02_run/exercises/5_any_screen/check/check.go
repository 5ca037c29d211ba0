// Package check judges the exercise any_screen.
package check

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/internal/lab/judge"
)

// A shot is one frame in one window.
type shot struct {
	glassloop.Result

	scale float32 // the pixels to a point at which the design just fits
	badge geom.Size
}

// shoot plays in a window that is wide or tall, at a scale on or near a tier's.
func shoot(t *judge.T, look func(shot)) {
	for _, spare := range []image.Point{{X: t.Between(40, 120)}, {Y: t.Between(40, 120)}} {
		s := shot{scale: judge.Pick[float32](t.Dice, 0.75, 1, 1.25, 1.5, 2, 2.25), badge: geom.Sz(float32(t.Between(8, 20)), float32(t.Between(8, 20)))}
		if t.IntN(8) == 0 {
			s.scale = 4.25
		}
		size := image.Pt(int(design.W*s.scale), int(design.H*s.scale)).Add(spare)
		t.Given("a design of %gx%g, and -size %dx%d", design.W, design.H, size.X, size.Y)
		s.Result = t.Play(screen(judge.Shuffled(t.Dice, tiers...), s.badge), "-size", fmt.Sprintf("%dx%d", size.X, size.Y))
		look(s)
	}
}

func (s shot) wantSize(t *judge.T, what string, box image.Rectangle, points geom.Size) {
	if want := image.Pt(int(points.W*s.scale), int(points.H*s.scale)); !judge.Near(box.Size(), want, 2) {
		t.Fatalf("expected %s to be %dx%d pixels, saw %dx%d", what, want.X, want.Y, box.Dx(), box.Dy())
	}
}

func (s shot) find(colors ...color.RGBA) image.Rectangle {
	return judge.Bounds(s.Picture, func(c color.RGBA) bool { return slices.Contains(colors, c) })
}

// Parts are the facts that a right answer makes true.
var Parts = []judge.Part{
	{Name: "the design fits, unstretched and with no bars", Run: func(t *judge.T) {
		shoot(t, func(s shot) {
			if bars := s.find(color.RGBA{A: 255}); !bars.Empty() {
				t.Fatalf("expected no bars, saw black pixels within %v", bars)
			}
			s.wantSize(t, "the green field, which is the design,", s.find(field), design)
		})
	}},
	{Name: "the art is the smallest that is sharp", Run: func(t *judge.T) {
		shoot(t, func(s shot) {
			folder := "large"
			if s.scale <= 2 {
				folder = []string{"small", "medium"}[int(math.Ceil(float64(s.scale)))-1]
			}
			t.Expect(s.Match("TextureCache.addImage"), "TextureCache.addImage "+folder+"/ball.png")
		})
	}},
	{Name: "the ball is 20 points wide with any art", Run: func(t *judge.T) {
		shoot(t, func(s shot) {
			s.wantSize(t, "the ball", s.find(slices.Collect(maps.Values(ballColors))...), geom.Sz(ballSide, ballSide))
		})
	}},
	{Name: "the badge is in the top right corner", Run: func(t *judge.T) {
		shoot(t, func(s shot) {
			box, corner := s.find(badge), image.Pt(s.Picture.Rect.Dx(), 0)
			if got := image.Pt(box.Max.X, box.Min.Y); box.Empty() || !judge.Near(got, corner, 4) {
				t.Fatalf("expected the badge's corner at the pixel %v, saw it at %v", corner, got)
			}
			s.wantSize(t, "the badge, with none of it cut off,", box, s.badge)
		})
	}},
}
