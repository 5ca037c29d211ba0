package scene

import (
	"image/color"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
)

// A Layer is a node as big as the design, placed by its corner. It groups a part of a scene.
type Layer struct{ Node }

// NewLayer makes an empty Layer.
func NewLayer(stage *Stage) *Layer { return New(stage, &Layer{}) }

func (l *Layer) setUp() { l.fillDesign() }

func (n *Node) fillDesign() {
	n.anchor, n.size = middle, n.stage.Size()
	n.flags |= ignoreAnchor | reshaped
}

// A ColorLayer is a Layer filled with its colour. SetSize makes it any rectangle.
type ColorLayer struct {
	Layer

	design geom.Size // when it was last laid out
}

// NewColorLayer makes a ColorLayer, whose colour and opacity are c's.
func NewColorLayer(stage *Stage, c color.Color) *ColorLayer {
	l := New(stage, &ColorLayer{})
	straight, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
	l.SetColor(color.RGBA(straight))
	l.SetOpacity(straight.A)
	return l
}

func (l *ColorLayer) setUp() {
	l.fillDesign()
	l.design = l.size
}

// OnLayout keeps a layer that covered the design covering it, under the policies that change its size.
func (l *ColorLayer) OnLayout(geom.Rect) {
	if l.size == l.design {
		l.SetSize(l.stage.Size())
	}
	l.design = l.stage.Size()
}

// Draw queues the layer's rectangle.
func (l *ColorLayer) Draw(c *Canvas) { c.Fill(geom.Rect{W: l.size.W, H: l.size.H}, l.blend) }
