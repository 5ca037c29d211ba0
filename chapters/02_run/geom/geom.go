// Package geom is the engine's plane geometry. Lengths are in points, the
// origin is at the bottom left, y rises upwards, and angles are in degrees,
// clockwise, all as in cocos2d-x.
package geom

import "math"

// A Point is a position or a displacement.
type Point struct{ X, Y float32 }

// Pt is short for Point{x, y}.
func Pt(x, y float32) Point { return Point{x, y} }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p made k times as long.
func (p Point) Mul(k float32) Point { return Point{p.X * k, p.Y * k} }

// Length returns p's distance from the origin.
func (p Point) Length() float32 { return float32(math.Hypot(float64(p.X), float64(p.Y))) }

// A Size is a width and a height.
type Size struct{ W, H float32 }

// Sz is short for Size{w, h}.
func Sz(w, h float32) Size { return Size{w, h} }

// Mul returns s made k times as wide and high.
func (s Size) Mul(k float32) Size { return Size{s.W * k, s.H * k} }

// A Rect is an upright rectangle: its bottom left corner and its size.
type Rect struct{ X, Y, W, H float32 }

// Size returns r's width and height.
func (r Rect) Size() Size { return Size{r.W, r.H} }

// At returns the point that lies the fractions x and y of the way across and
// up r: At(0, 0) is its bottom left corner and At(1, 1) its top right.
func (r Rect) At(x, y float32) Point { return Point{r.X + r.W*x, r.Y + r.H*y} }

// Center returns r's middle.
func (r Rect) Center() Point { return r.At(0.5, 0.5) }

// Contains reports whether p is inside r or on its edge.
func (r Rect) Contains(p Point) bool {
	return r.X <= p.X && p.X <= r.X+r.W && r.Y <= p.Y && p.Y <= r.Y+r.H
}

// Overlaps reports whether r and s share a point.
func (r Rect) Overlaps(s Rect) bool {
	return r.X <= s.X+s.W && s.X <= r.X+r.W && r.Y <= s.Y+s.H && s.Y <= r.Y+r.H
}
