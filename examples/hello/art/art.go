// Package art is HelloWorld's pictures, in three sizes. The program in
// internal/artgen/hello draws them.
package art

import "embed"

// Files has the folders small, medium and large.
//
//go:embed small medium large
var Files embed.FS
