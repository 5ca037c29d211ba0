package action_test

import (
	"flag"
	"image/color"
	"testing"
	"time"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/04_scene/action"
)

// A puppet is the least that a Target can be. It starts with one owner.
type puppet struct {
	*action.Track
	position, scale, skew geom.Point
	rotation              float32
	color                 color.RGBA
	opacity               uint8
	hidden                bool
	frame                 string
	owners                int
	destroyed             func()
}

func newPuppet(m *action.Manager) *puppet {
	p := &puppet{scale: geom.Pt(1, 1), color: color.RGBA{255, 255, 255, 255}, opacity: 255, owners: 1}
	p.Track = m.NewTrack(p)
	return p
}

func (p *puppet) Position() geom.Point     { return p.position }
func (p *puppet) SetPosition(v geom.Point) { p.position = v }
func (p *puppet) Rotation() float32        { return p.rotation }
func (p *puppet) SetRotation(v float32)    { p.rotation = v }
func (p *puppet) Scale() (x, y float32)    { return p.scale.X, p.scale.Y }
func (p *puppet) SetScale(x, y float32)    { p.scale = geom.Pt(x, y) }
func (p *puppet) Skew() (x, y float32)     { return p.skew.X, p.skew.Y }
func (p *puppet) SetSkew(x, y float32)     { p.skew = geom.Pt(x, y) }
func (p *puppet) Opacity() uint8           { return p.opacity }
func (p *puppet) SetOpacity(v uint8)       { p.opacity = v }
func (p *puppet) Color() color.RGBA        { return p.color }
func (p *puppet) SetColor(v color.RGBA)    { p.color = v }
func (p *puppet) Visible() bool            { return !p.hidden }
func (p *puppet) SetVisible(v bool)        { p.hidden = !v }
func (p *puppet) Frame() string            { return p.frame }
func (p *puppet) SetFrame(v string)        { p.frame = v }
func (p *puppet) RefCount() int            { return p.owners }
func (p *puppet) Retain()                  { p.owners++ }

func (p *puppet) Release() {
	if p.owners--; p.owners == 0 && p.destroyed != nil {
		p.destroyed()
	}
}

func (p *puppet) RemoveFromParent() {
	p.StopAll()
	p.Release()
}

const (
	second = time.Second
	tick   = second / 8
)

// A stage is a manager with one puppet on it.
type stage struct {
	*action.Manager
	*puppet
	calls []string
}

func newStage() *stage {
	m := action.NewManager(nil)
	return &stage{Manager: m, puppet: newPuppet(m)}
}

// start runs a and spends its first tick.
func (s *stage) start(a action.Action) *action.Running {
	r := s.Run(a)
	s.Update(tick)
	return r
}

func (s *stage) ticks(n int) {
	for range n {
		s.Update(tick)
	}
}

func (s *stage) note(name string) action.Action {
	return action.Call(func() { s.calls = append(s.calls, name) })
}

func right(d time.Duration, x float32) action.Action { return action.MoveBy(d, geom.Pt(x, 0)) }

func TestMain(m *testing.M) {
	// The same cases on every run. -rapid.seed=N on the command line tries others.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}
