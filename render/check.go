package render

import (
	"fmt"
	"image"
)

// CheckSize returns an error unless a texture or a window can have this size.
func CheckSize(size image.Point) error {
	if size != ClampSize(size, 1) {
		return fmt.Errorf("%dx%d is not a possible size: each side must be from 1 to %d", size.X, size.Y, MaxSize)
	}
	return nil
}

// ClampSize holds each side between least and [MaxSize].
func ClampSize(size image.Point, least int) image.Point {
	return image.Pt(min(max(size.X, least), MaxSize), min(max(size.Y, least), MaxSize))
}

// Check returns an error that names the texture if no device could make it.
// Every backend's NewTexture starts with it.
func (s TextureSpec) Check() error {
	if err := CheckSize(s.Size); err != nil {
		return fmt.Errorf("texture %q: %w", s.Name, err)
	}
	if s.Pixels != nil && s.Pixels.Rect != (image.Rectangle{Max: s.Size}) {
		return fmt.Errorf("texture %q is %dx%d, but its pixels cover %v", s.Name, s.Size.X, s.Size.Y, s.Pixels.Rect)
	}
	return nil
}
