package scene_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/platform"
)

// withButton runs a test with a label item in the middle of the design, at (50, 50).
func withButton(t *testing.T, test func(th *theatre, item *scene.MenuItem, label *scene.Label, taps *int)) {
	inScene(t, func(th *theatre, a *actor) {
		taps, label := 0, scene.NewLabel(th.Stage, "On", scene.TextStyle{})
		item := scene.NewLabelItem(th.Stage, label, func() { taps++ })
		a.AddChild(scene.NewMenu(th.Stage, item))
		th.frames(1)
		test(th, item, label, &taps)
	})
}

func TestAnItemActsOnlyIfTheFingerLiftsOnIt(t *testing.T) {
	withButton(t, func(th *theatre, item *scene.MenuItem, _ *scene.Label, taps *int) {
		th.touch(platform.PointerDown, 50, 50)
		assert.True(t, item.Selected())
		th.touch(platform.PointerMoved, 5, 5)
		assert.False(t, item.Selected())
		th.touch(platform.PointerUp, 5, 5)
		assert.Zero(t, *taps)
		th.tap(50, 50)
		assert.Equal(t, 1, *taps)
	})
}

func TestAnItemThatGoesWhilePressedDoesNotAct(t *testing.T) {
	for name, spoil := range map[string]func(*scene.MenuItem){
		"disabled":     func(item *scene.MenuItem) { item.SetEnabled(false) },
		"hidden":       func(item *scene.MenuItem) { item.SetVisible(false) },
		"removed":      func(item *scene.MenuItem) { item.RemoveFromParent() },
		"menu removed": func(item *scene.MenuItem) { item.Parent().AsNode().RemoveFromParent() },
		"label gone":   func(item *scene.MenuItem) { item.RemoveAllChildren(); item.SetEnabled(false) },
	} {
		withButton(t, func(th *theatre, item *scene.MenuItem, _ *scene.Label, taps *int) {
			th.touch(platform.PointerDown, 50, 50)
			spoil(item)
			th.touch(platform.PointerUp, 50, 50)
			assert.Zero(t, *taps, name)
		})
	}
}

func TestAnItemGrowsWithItsLabelAndKeepsItCentred(t *testing.T) {
	withButton(t, func(th *theatre, item *scene.MenuItem, label *scene.Label, taps *int) {
		th.tap(80, 50)
		assert.Zero(t, *taps)

		th.touch(platform.PointerDown, 50, 50)
		label.SetText("Sound: off") // while it is swollen
		th.touch(platform.PointerCancelled, 50, 50)
		th.tap(80, 50)
		assert.Equal(t, 1, *taps)
		assert.InDelta(t, label.Size().W, item.Size().W, 1e-3)
		assert.InDelta(t, 50, label.ToWorld(geom.Pt(label.Size().W/2, 0)).X, 1e-3)
	})
}

func TestAnItemKeepsTheSizeAndItsLabelTheScaleThatTheGameGaveThem(t *testing.T) {
	withButton(t, func(th *theatre, item *scene.MenuItem, label *scene.Label, _ *int) {
		item.SetSize(geom.Sz(90, 90))
		label.SetScale(2, 3)
		label.SetText("Off")
		th.tap(50, 50)
		x, y := label.Scale()
		assert.Equal(t, []float32{90, 2, 3}, []float32{item.Size().W, x, y})
		assert.Equal(t, geom.Pt(45, 45), label.Position())
	})
}

func TestAlignedItemsLieAroundTheOriginInReadingOrder(t *testing.T) {
	inScene(t, func(th *theatre, _ *actor) {
		first, second := scene.NewMenuItem(th.Stage, nil), scene.NewMenuItem(th.Stage, nil)
		first.SetSize(geom.Sz(10, 10))
		second.SetSize(geom.Sz(10, 30))
		menu := scene.NewMenu(th.Stage, first, second)
		menu.AlignHorizontally(4)
		assert.Equal(t, []geom.Point{{X: -7}, {X: 7}}, []geom.Point{first.Position(), second.Position()})
		menu.AlignVertically(4)
		assert.Equal(t, []geom.Point{{Y: 17}, {Y: -7}}, []geom.Point{first.Position(), second.Position()})
	})
}
