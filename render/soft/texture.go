package soft

import (
	"image"

	"github.com/glassloop/glassloop/render"
)

// A texture is a bitmap that a device owns. Once it is released or lost its
// bitmap is empty, so writing to it changes nothing.
type texture struct {
	bitmap
	device *Device
	name   string
	filter render.Filter
	target bool
}

// What Draw reads when it is given no texture, and when it is given a dead one.
var (
	whiteTexture = &texture{bitmap: bitmap{size: image.Pt(1, 1), rows: [][]pixel{{white}}}}
	blackTexture = &texture{bitmap: bitmap{size: image.Pt(1, 1), rows: [][]pixel{{black}}}}
)

func (t *texture) Update(pixels *image.RGBA) { t.load(pixels) }

func (t *texture) SetFilter(filter render.Filter) { t.filter = filter }

func (t *texture) Release() {
	t.bitmap = bitmap{}
	delete(t.device.textures, t)
}
