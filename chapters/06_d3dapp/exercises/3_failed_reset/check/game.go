package check

import (
	"cmp"
	"image"
	"image/color"

	"github.com/glassloop/glassloop"
	answer "github.com/glassloop/glassloop/chapters/06_d3dapp/exercises/3_failed_reset"
)

// A disk holds one tile, of four coloured squares, and counts how often it is read.
type disk struct {
	colors [4]color.RGBA
	reads  int
}

func (d *disk) loadTile() *image.RGBA {
	d.reads++
	tile := image.NewRGBA(image.Rect(0, 0, 32, 32))
	for i := range 32 * 32 {
		x, y := i%32, i/32
		tile.SetRGBA(x, y, d.colors[y/16*2+x/16])
	}
	return tile
}

func program(d *disk) glassloop.Program {
	return glassloop.Program{
		Host:  &glassloop.D3DApp{App: &answer.Game{LoadTile: d.loadTile}},
		Keys:  glassloop.D3DAppKeys()[:2],
		Story: "frames 1; lose; wait 0.2; regain; frames 1",
		Show:  []string{"App.*DeviceObjects", "App.Render", "IDirect3D*", "Device.resource", "Script.step"},
		Setup: func(_ *glassloop.Program, o *glassloop.Options) error {
			o.Size = cmp.Or(o.Size, image.Pt(192, 192))
			return nil
		},
	}
}

// Program runs the answer's Game in the framework.
func Program() glassloop.Program {
	return program(&disk{colors: [4]color.RGBA{{200, 90, 60, 255}, {230, 210, 160, 255}, {70, 130, 180, 255}, {90, 160, 90, 255}}})
}
