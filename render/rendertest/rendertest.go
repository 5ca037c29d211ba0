// Package rendertest holds a [render.Device] to its contract.
//
// It draws a set of scenes on the device and on the software renderer, and
// compares the pictures. The software renderer is the reference because its own
// tests check it against pixels worked out from the definitions.
//
// No two graphics cards round alike, so a channel may differ by [Tolerance].
// Where edges are slanted, one pixel in a thousand may also fall on the other
// side of an edge. The back buffer's alpha is not compared: a screen has none.
//
// A device belongs to one thread, and a subtest runs on a goroutine of its own.
// So the suite draws on the caller's goroutine, and only judges in subtests.
package rendertest

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/render/soft"
)

// Tolerance is how far a channel may be from the software renderer's, out of 255.
const Tolerance = 4

// screen is the size of every picture. It is not square, so swapped axes show.
var screen = image.Rect(0, 0, 192, 128)

// Run checks the device that open returns. It calls open once, with the size
// that the back buffer must have.
func Run(t *testing.T, open func(size image.Point) render.Device) {
	t.Helper()
	device := open(screen.Size())
	for _, s := range scenes {
		s.check(t, device)
	}
	for _, r := range refusals {
		err := r.try(device)
		t.Run(r.name, func(t *testing.T) { require.ErrorContains(t, err, "culprit", "the error names the texture") })
	}
}

// A Loser is a device that can be made to lose its contents and goes on working.
type Loser interface {
	render.Device
	Lose()
}

// RunLoss is [Run] for what a device does after it has lost its contents.
func RunLoss(t *testing.T, open func(size image.Point) Loser) {
	t.Helper()
	device := open(screen.Size())
	for _, s := range lossScenes {
		s.check(t, device)
	}
}

// A scene is a picture that every device must draw alike.
type scene struct {
	name       string
	draw       func(c *canvas)
	slanted    bool // some edges are neither level nor upright
	screenOnly bool // it makes no sense in a target texture
}

func (s scene) check(t *testing.T, device render.Device) {
	t.Helper()
	s.checkIn(t, device, false, "back buffer")
	if !s.screenOnly {
		s.checkIn(t, device, true, "target")
	}
}

func (s scene) checkIn(t *testing.T, device render.Device, offscreen bool, place string) {
	t.Helper()
	got, gotErr := s.picture(device, offscreen)
	want, wantErr := s.picture(soft.New(screen.Size()), offscreen)
	t.Run(s.name+"/"+place, func(t *testing.T) {
		require.NoError(t, wantErr, "on the software renderer")
		require.NoError(t, gotErr)
		strays := 0
		if s.slanted {
			strays = screen.Dx() * screen.Dy() / 1000
		}
		require.NoError(t, Compare(want, got, strays))
	})
}

// picture draws the scene on an opaque background and reads it back.
func (s scene) picture(device render.Device, offscreen bool) (*image.RGBA, error) {
	c := &canvas{device: device}
	defer c.release()
	if offscreen {
		c.target = c.newTarget(screen.Size())
	}
	c.begin()
	device.Clear(slate)
	s.draw(c)
	picture := c.read(c.target)
	if !offscreen {
		for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
			picture.Pix[alpha] = 255
		}
	}
	return picture, c.err
}

// Compare returns an error if more than strays pixels of got are further than
// [Tolerance] from want's. The error shows the first such pixel.
func Compare(want, got *image.RGBA, strays int) error {
	if want.Rect != got.Rect {
		return fmt.Errorf("the picture covers %v, not %v", got.Rect, want.Rect)
	}
	var wrong []image.Point
	for y := want.Rect.Min.Y; y < want.Rect.Max.Y; y++ {
		for x := want.Rect.Min.X; x < want.Rect.Max.X; x++ {
			if distance(want.RGBAAt(x, y), got.RGBAAt(x, y)) > Tolerance {
				wrong = append(wrong, image.Pt(x, y))
			}
		}
	}
	if len(wrong) <= strays {
		return nil
	}
	first := wrong[0]
	return fmt.Errorf("wrong pixels: %d, where %d may be; the first, at %v, is %v and should be %v",
		len(wrong), strays, first, got.RGBAAt(first.X, first.Y), want.RGBAAt(first.X, first.Y))
}

// distance is the difference in the channel that differs most.
func distance(a, b color.RGBA) uint8 {
	gap := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A))
}
