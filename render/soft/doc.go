// Package soft is a graphics card written in Go. It needs no driver and no
// display, so every test and every headless run has real pixels to look at.
//
// A graphics card does four things to each triangle, and so does this package:
//
//  1. Place its corners in the target, to 1/256 of a pixel (place.go).
//  2. Find the pixels whose centres it covers, a row at a time (triangle.go).
//  3. Give each a colour: the texture's, times the corners' (sample.go).
//  4. Blend that colour with the one already there (blend.go).
//
// Most quads in a 2D game are upright rectangles, whose rows all read the same
// columns of the texture. upright.go uses that to paint the same picture with
// less work. All colour arithmetic works on four channels at once (pixel.go).
//
// Everything happens on the caller's goroutine, before the call returns.
package soft
