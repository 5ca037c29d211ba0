// Package art is Breakout's pictures. The program in internal/artgen/breakout draws them.
package art

import "embed"

// Files has a sprite sheet and a sky, at two pixels to a point.
//
//go:embed sheet.plist sheet.png sky.png
var Files embed.FS
