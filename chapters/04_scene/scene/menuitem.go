package scene

import (
	"image/color"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/03_mainloop/ref"
	"github.com/glassloop/glassloop/chapters/03_mainloop/renderer"
	"github.com/glassloop/glassloop/trace"
)

// A MenuItem is a button. It works only as a child of a Menu.
type MenuItem struct {
	Node

	// OnTap is called when a finger lifts from the item.
	OnTap func()
	// OnChange is called when the item is pressed, let go, enabled or disabled, to change its look.
	OnChange func()

	selected, disabled bool
}

// NewMenuItem makes an item with no look and no size.
func NewMenuItem(stage *Stage, onTap func()) *MenuItem { return New(stage, &MenuItem{OnTap: onTap}) }

var disabledGrey = color.RGBA{R: 126, G: 126, B: 126}

// NewImageItem makes an item that shows one picture, and another while it is pressed.
func NewImageItem(stage *Stage, normal, pressed *renderer.Frame, onTap func()) *MenuItem {
	item := NewMenuItem(stage, onTap)
	up, down := Named("normalImage", NewSprite(stage, normal)), Named("selectedImage", NewSprite(stage, pressed))
	item.wear(up, down)
	item.OnChange = func() {
		showDown := item.selected && pressed != nil
		up.SetVisible(!showDown)
		down.SetVisible(showDown)
		if up.SetColor(white); item.disabled {
			up.SetColor(disabledGrey)
		}
	}
	item.OnChange()
	return item
}

// NewLabelItem makes an item that shows a label, or any other node, and swells
// while it is pressed. It is as big as the label is now.
func NewLabelItem(stage *Stage, label Noder, onTap func()) *MenuItem {
	item, n := NewMenuItem(stage, onTap), label.AsNode()
	item.wear(label)
	x, y := n.Scale()
	enabledColor, grey := n.Color(), false
	item.OnChange = func() {
		if n.SetScale(x, y); item.selected {
			n.SetScale(x*1.15, y*1.15)
		}
		if item.disabled && !grey {
			enabledColor = n.Color()
			n.SetColor(disabledGrey)
		} else if grey && !item.disabled {
			n.SetColor(enabledColor)
		}
		grey = item.disabled
	}
	return item
}

// wear makes the item as big as its first look, and centres all of them on it.
func (item *MenuItem) wear(looks ...Noder) {
	item.flags |= cascadeOpacity | cascadeColor
	item.AddChild(looks...)
	size := looks[0].AsNode().BoundingBox().Size()
	item.SetSize(size)
	for _, look := range looks {
		look.AsNode().SetAnchor(middle)
		look.AsNode().SetIgnoreAnchor(false)
		look.AsNode().SetPosition(geom.Pt(size.W/2, size.H/2))
	}
}

func (item *MenuItem) setUp()              { item.anchor = middle }
func (item *MenuItem) menuItem() *MenuItem { return item }

// Selected reports whether a finger is on the item.
func (item *MenuItem) Selected() bool { return item.selected }

// Enabled reports whether the item can be tapped.
func (item *MenuItem) Enabled() bool { return !item.disabled }

// SetEnabled says whether it can.
func (item *MenuItem) SetEnabled(enabled bool) {
	item.use()
	item.disabled = !enabled
	item.changed()
}

var (
	selected   = trace.NewCall("MenuItem.selected", "A finger is on the item, which only changes its look.")
	unselected = trace.NewCall("MenuItem.unselected", "The finger has left the item, which looks as it did before.")
)

func (item *MenuItem) setSelected(on bool) {
	if on {
		defer item.stage.trace.EnterOn(selected, item.Subject()).Exit()
	} else {
		defer item.stage.trace.EnterOn(unselected, item.Subject()).Exit()
	}
	item.selected = on
	item.changed()
}

func (item *MenuItem) changed() {
	if item.OnChange != nil {
		item.OnChange()
	}
}

var activate = trace.NewCall("MenuItem.activate", "The tap is complete, so the game's callback runs.")

// Activate does what a tap does.
func (item *MenuItem) Activate() {
	item.use()
	defer ref.Pin(&item.Count).Unpin()
	defer item.stage.trace.EnterOn(activate, item.Subject()).Exit()

	if item.OnTap != nil && !item.disabled {
		item.OnTap()
	}
}
