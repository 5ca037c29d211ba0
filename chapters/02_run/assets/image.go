package assets

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // for image.Decode

	"github.com/glassloop/glassloop/render"
)

// ReadImage decodes the PNG or JPEG file at a path that Find returned.
func (f *Files) ReadImage(found string) (*image.RGBA, error) {
	data, err := f.Read(found)
	if err != nil {
		return nil, err
	}
	// A tiny file can claim a vast picture, so look at the header first.
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: not a PNG or JPEG image: %w", found, err)
	}
	if err := render.CheckSize(image.Pt(config.Width, config.Height)); err != nil {
		return nil, fmt.Errorf("%s: %w", found, err)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: the image is damaged: %w", found, err)
	}
	return RGBA(decoded), nil
}

// RGBA copies any image into the form that devices take: premultiplied, from (0, 0).
func RGBA(source image.Image) *image.RGBA {
	pixels := image.NewRGBA(image.Rectangle{Max: source.Bounds().Size()})
	draw.Draw(pixels, pixels.Rect, source, source.Bounds().Min, draw.Src)
	return pixels
}
