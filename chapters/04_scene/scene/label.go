package scene

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/03_mainloop/ref"
	"github.com/glassloop/glassloop/chapters/04_scene/font"
	"github.com/glassloop/glassloop/render"
)

// The alignments of a TextStyle.
const (
	AlignLeft   = font.Left
	AlignCenter = font.Center
	AlignRight  = font.Right
)

// maxTextLength is the largest size, width or line gap, in points.
const maxTextLength = 1 << 16

// A TextStyle says how a Label looks. Its lengths are in points.
type TextStyle struct {
	Font    *Font      // default: the built-in Go Regular
	Size    float32    // default: 16, or a bitmap font's own size
	Width   float32    // at which lines wrap; default: they end only at "\n"
	LineGap float32    // extra room between lines
	Align   font.Align // of each line, within Width or the longest line
}

// A Label is a node that shows text, in the node's colour. Its size follows its
// text, and its anchor is its middle.
type Label struct {
	Node

	text   string
	style  TextStyle
	layout font.Layout

	// The layout holds on any screen. These depend on its pixels, so Draw makes them.
	atlas  *atlas
	glyphs []labelGlyph
	stale  bool
}

type labelGlyph struct {
	page int
	rect geom.Rect
	uv   [4]geom.Point
}

// NewLabel makes a white label.
func NewLabel(stage *Stage, text string, style TextStyle) *Label {
	l := New(stage, &Label{text: text})
	l.SetStyle(style)
	return l
}

func (l *Label) setUp() {
	l.anchor = middle
	l.style = TextStyle{Font: l.stage.library().builtInFont(), Size: defaultTextSize}
}

func (l *Label) tearDown() { l.setAtlas(nil) }

// Text returns what the label says.
func (l *Label) Text() string { return l.text }

// SetText changes what the label says. Setting the same text again costs nothing.
func (l *Label) SetText(text string) {
	l.use()
	if text != l.text {
		l.text = text
		l.typeset()
	}
}

// Style returns the label's style, with the defaults filled in.
func (l *Label) Style() TextStyle { return l.style }

// SetStyle changes how the label looks.
func (l *Label) SetStyle(style TextStyle) {
	l.use()
	inRange := func(x float32) bool { return x >= 0 && x <= maxTextLength }
	if !inRange(style.Size) || !inRange(style.Width) || !inRange(max(style.LineGap, -style.LineGap)) || style.Align > AlignRight {
		panic(fmt.Errorf("%s was given text of size %g, width %g, line gap %g and alignment %d: "+
			"lengths must be from 0 to %d points (only the gap may be negative), and the alignment an Align constant",
			ref.Describe(&l.Count), style.Size, style.Width, style.LineGap, style.Align, maxTextLength))
	}
	if style.Font == nil {
		style.Font = l.stage.library().builtInFont()
	}
	style.Size = cmp.Or(style.Size, style.Font.size)
	l.style = style
	l.typeset()
}

func (l *Label) typeset() {
	s := l.style
	l.layout.Set(s.Font.file, l.text, font.Style{Size: s.Size, Width: s.Width, LineGap: s.LineGap, Align: s.Align})
	l.SetSize(l.layout.Size)
	l.stale = true
}

func (l *Label) setAtlas(a *atlas) {
	if l.atlas != nil {
		l.atlas.release()
	}
	l.atlas, l.stale = a, true
}

// Draw queues a quad for each letter.
func (l *Label) Draw(c *Canvas) {
	pass, zoom := c.renderer.Pass(), c.zoom()
	density := densityOf(pass)
	if len(l.layout.Letters) == 0 || density == 0 {
		return
	}
	if key := keyFor(l.style.Font, l.style.Size*density*nearestDoubling(zoom)); l.atlas == nil || l.atlas.key != key {
		l.setAtlas(l.stage.library().acquire(key))
	}
	if l.stale {
		if err := l.findGlyphs(); err != nil {
			l.stage.Fail(err)
			return
		}
	}

	world := c.world
	if world.B == 0 && world.C == 0 && zoom == nearestDoubling(zoom) {
		// Upright glyphs have one texel to a pixel, and blur unless the two line up.
		corner := world.Apply(geom.Pt(0, l.layout.Size.H))
		c.world.TX += toWholePixel(corner.X, pass.ScaleX, pass.OffsetX)
		c.world.TY += toWholePixel(corner.Y, pass.ScaleY, pass.OffsetY)
	}
	for i := range l.glyphs {
		g := &l.glyphs[i]
		c.drawRect(l.atlas.pages[g.page], l.blend, g.rect, &g.uv)
	}
	c.world = world
}

func (l *Label) findGlyphs() error {
	texel := l.style.Size / l.atlas.Size() // in points
	l.glyphs = l.glyphs[:0]
	for _, letter := range l.layout.Letters {
		g := l.atlas.Glyph(letter.Rune, letter.X/texel, letter.Y/texel)
		if g.Rect.Empty() {
			continue
		}
		if g.Page >= len(l.atlas.pages) {
			if err := l.atlas.upload(l.stage.Renderer()); err != nil {
				return err
			}
		}
		page := l.atlas.pages[g.Page].Pixels()
		left, right := float32(g.Rect.Min.X)/float32(page.X), float32(g.Rect.Max.X)/float32(page.X)
		top, bottom := float32(g.Rect.Min.Y)/float32(page.Y), float32(g.Rect.Max.Y)/float32(page.Y)
		w, h := float32(g.Rect.Dx())*texel, float32(g.Rect.Dy())*texel
		l.glyphs = append(l.glyphs, labelGlyph{
			page: g.Page,
			rect: geom.Rect{X: float32(g.At.X) * texel, Y: l.layout.Size.H - float32(g.At.Y)*texel - h, W: w, H: h},
			uv:   [4]geom.Point{geom.Pt(left, bottom), geom.Pt(right, bottom), geom.Pt(left, top), geom.Pt(right, top)},
		})
	}
	if len(l.atlas.pages) > 1 { // each change of page would end a batch
		slices.SortStableFunc(l.glyphs, func(a, b labelGlyph) int { return a.page - b.page })
	}
	l.stale = false
	return l.atlas.upload(l.stage.Renderer())
}

// densityOf returns the pixels in a point of the design.
func densityOf(pass render.Pass) float32 { return max(pass.ScaleX, -pass.ScaleY) }

// zoom returns how many points of the design one of the node's points covers.
func (c *Canvas) zoom() float32 {
	w := &c.world
	return float32(math.Sqrt(math.Abs(float64(w.A*w.D - w.B*w.C))))
}

// nearestDoubling rounds a zoom to a power of two. An enlarged label then stays
// sharp, and one that is growing is not painted afresh in every frame.
func nearestDoubling(zoom float32) float32 {
	step := float32(1.0 / 4)
	for step < 16 && zoom > step*math.Sqrt2 {
		step *= 2
	}
	return step
}

// toWholePixel returns how far x must move to land between two pixels.
func toWholePixel(x, scale, offset float32) float32 {
	pixel := x*scale + offset
	return (float32(math.Floor(float64(pixel)+0.5)) - pixel) / scale
}
