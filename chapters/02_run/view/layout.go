package view

import (
	"image"
	"math"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/render"
)

// A Policy says what gives way when the frame's shape is not the design's.
type Policy uint8

// The five policies.
const (
	ShowAll     Policy = iota // all of the design is seen, between bars
	NoBorder                  // the frame is filled, and the design's edges are cut off
	ExactFit                  // the design is stretched
	FixedHeight               // the design keeps its height and takes the frame's shape
	FixedWidth                // the design keeps its width and takes the frame's shape
)

// Policies lists every Policy.
func Policies() []Policy { return []Policy{ExactFit, NoBorder, ShowAll, FixedHeight, FixedWidth} }

// String returns the policy's name in cocos2d-x.
func (p Policy) String() string {
	return [...]string{"SHOW_ALL", "NO_BORDER", "EXACT_FIT", "FIXED_HEIGHT", "FIXED_WIDTH"}[p]
}

// A Layout is a design fitted into a frame.
type Layout struct {
	Frame          image.Point // in pixels
	Size           geom.Size   // the design, in points; the fixed policies adjust it
	ScaleX, ScaleY float32     // pixels a point
	Viewport       geom.Rect   // where the design lies, in pixels; it may overhang the frame
	Visible        geom.Rect   // the part of the design that is in the frame, in points
}

// Fit lays a design out in a frame.
func Fit(design geom.Size, frame image.Point, policy Policy) Layout {
	frameW, frameH := float64(frame.X), float64(frame.Y)
	w, h := float64(design.W), float64(design.H)
	scaleX, scaleY := frameW/w, frameH/h

	switch policy {
	case ShowAll:
		scaleX, scaleY = min(scaleX, scaleY), min(scaleX, scaleY)
	case NoBorder:
		scaleX, scaleY = max(scaleX, scaleY), max(scaleX, scaleY)
	case FixedHeight:
		scaleX, w = scaleY, math.Ceil(frameW*h/frameH)
	case FixedWidth:
		scaleY, h = scaleX, math.Ceil(frameH*w/frameW)
	case ExactFit:
	}

	visibleW, visibleH := min(w, frameW/scaleX), min(h, frameH/scaleY)
	return Layout{
		Frame:  frame,
		Size:   geom.Sz(float32(w), float32(h)),
		ScaleX: float32(scaleX), ScaleY: float32(scaleY),
		Viewport: centred(w*scaleX, h*scaleY, frameW, frameH),
		Visible:  centred(visibleW, visibleH, w, h),
	}
}

func centred(w, h, outerW, outerH float64) geom.Rect {
	return geom.Rect{X: float32((outerW - w) / 2), Y: float32((outerH - h) / 2), W: float32(w), H: float32(h)}
}

// ToPixel turns a point of the design into a pixel of the frame. Pixels count
// down from the top and points up from the bottom, so y is turned over.
func (l Layout) ToPixel(p geom.Point) geom.Point {
	return geom.Pt(l.Viewport.X+p.X*l.ScaleX, float32(l.Frame.Y)-l.Viewport.Y-p.Y*l.ScaleY)
}

// ToPoint is the reverse of ToPixel.
func (l Layout) ToPoint(pixel geom.Point) geom.Point {
	origin := l.ToPixel(geom.Point{})
	return geom.Pt((pixel.X-origin.X)/l.ScaleX, (origin.Y-pixel.Y)/l.ScaleY)
}

// Pass returns the same map as ToPixel, for a graphics device.
func (l Layout) Pass() render.Pass {
	round := func(x float32) int { return int(math.Round(float64(x))) }
	origin, corner := l.ToPixel(geom.Point{}), l.ToPixel(geom.Pt(l.Size.W, l.Size.H))
	viewport := image.Rect(round(origin.X), round(origin.Y), round(corner.X), round(corner.Y))
	return render.Pass{
		Clip:   viewport.Intersect(image.Rectangle{Max: l.Frame}),
		ScaleX: l.ScaleX, ScaleY: -l.ScaleY,
		OffsetX: origin.X, OffsetY: origin.Y,
	}
}
