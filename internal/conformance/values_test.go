package conformance

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/02_run/runloop"
	"github.com/glassloop/glassloop/chapters/02_run/view"
	"github.com/glassloop/glassloop/chapters/03_mainloop/renderer"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/examples/hello/hello"
	"github.com/glassloop/glassloop/platform/headless"
)

// A row is one line of a recorded table, by column name.
type row map[string]string

func readTable(t *testing.T, file string) (table []row) {
	_, rows := readRecording(t, file)
	for _, text := range rows[1:] {
		r := row{}
		for i, cell := range strings.Split(text, "\t") {
			r[strings.Split(rows[0], "\t")[i]] = cell
		}
		table = append(table, r)
	}
	require.NotEmpty(t, table)
	return table
}

func (r row) f(column string) float32      { return float32(number(r[column])) }
func (r row) point(x, y string) geom.Point { return geom.Pt(r.f(x), r.f(y)) }
func (r row) frame() image.Point           { return image.Pt(int(r.f("frameW")), int(r.f("frameH"))) }

// has asserts that some columns have these values.
func (r row) has(t *testing.T, columns string, values ...float32) {
	t.Helper()
	require.Len(t, values, len(strings.Fields(columns)))
	for i, column := range strings.Fields(columns) {
		assert.InDelta(t, number(r[column]), values[i], tolerance, "%s in %v", column, r)
	}
}

func one(b bool) float32 { return map[bool]float32{true: 1}[b] }

func square(t *testing.T, stage *scene.Stage, side int) *renderer.Frame {
	texture, err := stage.Renderer().NewTextureFromImage("square", image.NewRGBA(image.Rect(0, 0, side, side)))
	require.NoError(t, err)
	return texture.Frame()
}

func (r row) hasLayout(t *testing.T, l view.Layout) {
	r.has(t, "scaleX scaleY viewportX viewportY viewportW viewportH winW winH",
		l.ScaleX, l.ScaleY, l.Viewport.X, l.Viewport.Y, l.Viewport.W, l.Viewport.H, l.Size.W, l.Size.H)
}

func resolutionValues(t *testing.T) {
	for _, r := range readTable(t, "cocos-3.13/resolution.tsv") {
		policy := view.Policies()[slices.IndexFunc(view.Policies(), func(p view.Policy) bool { return p.String() == r["policy"] })]
		l := view.Fit(geom.Sz(r.f("designW"), r.f("designH")), r.frame(), policy)
		r.hasLayout(t, l)

		// The fixed policies round the design up, and the original calls all of it visible.
		overX, overY := max(0, -r.f("viewportX")/r.f("scaleX")), max(0, -r.f("viewportY")/r.f("scaleY"))
		if policy != view.FixedHeight && policy != view.FixedWidth {
			overX, overY = 0, 0
		}
		r.has(t, "visibleX visibleY visibleW visibleH", l.Visible.X-overX, l.Visible.Y-overY, l.Visible.W+2*overX, l.Visible.H+2*overY)

		// A touch lands exactly where the recorded viewport puts it; the original's is 0.16 % nearer the centre.
		touch := l.ToPoint(geom.Pt(100, 50))
		assert.InDelta(t, (100-r.f("viewportX"))/r.f("scaleX"), touch.X, tolerance)
		assert.InDelta(t, (r.f("frameH")-50-r.f("viewportY"))/r.f("scaleY"), touch.Y, tolerance)
		centre := geom.Pt(l.Size.W/2, l.Size.H/2)
		shrunk := touch.Sub(centre).Mul(1.1547 / 1.1566).Add(centre)
		assert.InDelta(t, 0, shrunk.Sub(r.point("touchX", "touchY")).Length(), 0.05, r)
	}
}

func contentScaleValues(t *testing.T) {
	stage := newActionRig(t).stage
	for _, r := range readTable(t, "cocos-3.13/content_scale.tsv") {
		tier := hello.TierFor(r.frame())
		stage.SetContentScale(tier.ContentScale())
		win, sprite := view.Fit(geom.Sz(480, 320), r.frame(), view.NoBorder).Size, scene.NewSprite(stage, square(t, stage, 64)).Size()
		pixels := win.Mul(stage.Renderer().ContentScale())

		assert.Equal(t, r["tier"], tier.Name)
		r.has(t, "contentScaleFactor winW winH winPixelsW winPixelsH spriteW spriteH",
			tier.ContentScale(), win.W, win.H, pixels.W, pixels.H, sprite.W, sprite.H)
	}
}

func transformValues(t *testing.T) {
	stage, nodes, slips := newActionRig(t).stage, map[string]*scene.Node{}, map[string]geom.Point{}
	for _, r := range readTable(t, "cocos-3.13/transforms.tsv") {
		n := scene.NewNode(stage)
		n.SetPosition(r.point("x", "y"))
		n.SetSize(geom.Sz(r.f("w"), r.f("h")))
		n.SetAnchor(r.point("anchorX", "anchorY"))
		n.SetRotationSkew(r.f("rotX"), r.f("rotY"))
		n.SetScale(r.f("scaleX"), r.f("scaleY"))
		n.SetSkew(r.f("skewX"), r.f("skewY"))
		n.SetIgnoreAnchor(r["ignoreAnchor"] == "1")
		if nodes[r["node"]] = n; r["parent"] != "-" {
			nodes[r["parent"]].AddChild(n)
		}

		// With both skew and rotation, the original's anchor misses its position. Ours
		// must hit it, and all else in that row and its child's must be off by just that.
		slip, boxSlip := slips[r["parent"]], geom.Point{}
		if r.f("rotX") != 0 && r.f("skewX") != 0 {
			toParent := func(p geom.Point) geom.Point { return p }
			if slip = r.point("anchorWX", "anchorWY").Sub(n.Position()); r["parent"] != "-" {
				toParent = nodes[r["parent"]].ToLocal
				slip = r.point("anchorWX", "anchorWY").Sub(nodes[r["parent"]].ToWorld(n.Position()))
			}
			slips[r["node"]], boxSlip = slip, toParent(r.point("anchorWX", "anchorWY")).Sub(n.Position())
		}
		m, box := n.WorldTransform(), n.BoundingBox()
		anchor := n.ToWorld(geom.Pt(r.f("anchorX")*r.f("w"), r.f("anchorY")*r.f("h"))).Add(slip)
		p, q := n.ToWorld(geom.Pt(10, 20)).Add(slip), n.ToLocal(geom.Pt(300, 200).Sub(slip))
		r.has(t, "a b c d tx ty anchorWX anchorWY pX pY qX qY boxX boxY boxW boxH", m.A, m.B, m.C, m.D, m.TX+slip.X, m.TY+slip.Y,
			anchor.X, anchor.Y, p.X, p.Y, q.X, q.Y, box.X+boxSlip.X, box.Y+boxSlip.Y, box.W, box.H)
	}
}

func nodeDefaultValues(t *testing.T) {
	stage := newActionRig(t).stage
	nodes := map[string]scene.Noder{
		"Node": scene.NewNode(stage), "Scene": scene.NewScene(stage), "Layer": scene.NewLayer(stage),
		"LayerColor": scene.NewColorLayer(stage, image.Black), "Sprite": scene.NewSprite(stage, square(t, stage, 8)),
		"Menu": scene.NewMenu(stage), "MenuItem": scene.NewMenuItem(stage, nil),
	}
	for _, r := range readTable(t, "cocos-3.13/node_defaults.tsv") {
		n := nodes[r["class"]].AsNode()
		opacity, color := n.Cascades()
		camera := one(r["class"] == "Scene") // the original's scene has one; ours needs none
		r.has(t, "anchorX anchorY ignoreAnchor x y w h cascadeOpacity cascadeColor children", n.Anchor().X, n.Anchor().Y,
			one(n.IgnoresAnchor()), n.Position().X, n.Position().Y, n.Size().W, n.Size().H, one(opacity), one(color), float32(n.ChildCount())+camera)
	}
}

func cascadeValues(t *testing.T) {
	stage := newActionRig(t).stage
	for _, r := range readTable(t, "cocos-3.13/cascade_opacity.tsv") {
		parent, child, grandchild := scene.NewNode(stage), scene.NewNode(stage), scene.NewNode(stage)
		parent.AddChild(child)
		child.AddChild(grandchild)
		parent.SetCascadeOpacity(r["cascadeParent"] == "1")
		child.SetCascadeOpacity(r["cascadeChild"] == "1")
		grandchild.SetOpacity(uint8(r.f("opacityGrandchild")))
		child.SetOpacity(uint8(r.f("opacityChild")))
		parent.SetOpacity(uint8(r.f("opacityParent")))
		r.has(t, "shownParent shownChild shownGrandchild",
			float32(parent.DisplayedOpacity()), float32(child.DisplayedOpacity()), float32(grandchild.DisplayedOpacity()))
	}
}

func batchValues(t *testing.T) {
	for _, r := range readTable(t, "cocos-3.13/draw_batches.tsv") {
		rig := newActionRig(t)
		frames := map[rune]*renderer.Frame{'A': square(t, rig.stage, 8), 'B': square(t, rig.stage, 8)}
		letters, twist, _ := strings.Cut(r["sprites"], " ")
		if n, err := strconv.Atoi(letters); err == nil {
			letters = strings.Repeat("A", n)
		}
		for i, letter := range letters {
			sprite := scene.NewSprite(rig.stage, frames[letter])
			sprite.SetPosition(geom.Pt(100, 100+10000*one(strings.Contains(twist, "off-screen") && i >= 2)))
			sprite.SetGlobalZ(one(strings.Contains(twist, "global z") && letter == 'B'))
			rig.root.AddChild(sprite)
		}
		rig.frame(0)

		if stats := rig.stage.Renderer().Stats(); len(letters) > 10922 {
			assert.Equal(t, renderer.Stats{Batches: 1, Quads: len(letters)}, stats)
		} else {
			r.has(t, "batches vertices", float32(stats.Batches), float32(6*stats.Quads))
		}
	}
}

// modelPace runs one of our loops on the recordings' model of a Windows clock.
// It returns false for the rows of 3.17, whose loop Glassloop does not have.
func modelPace(t *testing.T, r row, work func(int) time.Duration) (runloop.Pace, bool) {
	loop := map[string]runloop.Loop{"3.2": runloop.Spin, "3.13.1": runloop.Grid}[r["version"]]
	if loop == nil {
		return runloop.Pace{}, false
	}
	timer := &runloop.SimulatedTimer{Tick: milliseconds(r["timerMs"])}
	timer.Elapsed.Sleep(100 * time.Second)
	length := 10*time.Second + 2*time.Microsecond // the recording counts a frame that wakes on the stroke of ten
	if r["frames"] == "" {
		length = time.Second / 2
	}
	pace, err := runloop.Measure(loop, runloop.Trial{System: &headless.System{NoPixels: true},
		Clock: timer, Watch: &timer.Elapsed, Interval: 16666600, Length: length, Work: work})
	require.NoError(t, err)
	return pace, true
}

func milliseconds(text string) time.Duration { return time.Duration(number(text) * 1e6) }
func inMs(d time.Duration) float32           { return float32(d.Seconds() * 1000) }

func pacingValues(t *testing.T) {
	for _, r := range readTable(t, "cocos-3.13/pacing_win32_model.tsv") {
		if pace, ok := modelPace(t, r, func(int) time.Duration { return milliseconds(r["workMs"]) }); ok {
			gaps := pace.Gaps()
			r.has(t, "frames fps minGapMs maxGapMs", float32(len(pace.Starts)), float32(pace.Rate()), inMs(gaps[0]), inMs(gaps[len(gaps)-1]))
			r.has(t, "sleeps", float32(pace.Sleeps))
		}
	}
}

func pacingFrameValues(t *testing.T) {
	paces := map[string]runloop.Pace{}
	for _, r := range readTable(t, "cocos-3.13/pacing_win32_model_frames.tsv") {
		key := fmt.Sprint(r["version"], r["timerMs"])
		if r["frame"] == "1" {
			paces[key], _ = modelPace(t, r, func(frame int) time.Duration { return 2*ms + time.Duration(one(frame == 5))*43*ms })
		}
		if r["version"] != "3.17" {
			r.has(t, "startMs", inMs(paces[key].Starts[int(r.f("frame"))-1]))
		}
	}
}
