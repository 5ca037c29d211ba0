package scene

import (
	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/03_mainloop/ref"
	"github.com/glassloop/glassloop/trace"
)

var visit = trace.NewCall("Node.visit",
	"The walk reaches this node: children with a z below zero go first, then the node, then the rest.")

// visit queues the drawing of a node and all below it.
func (n *Node) visit(c *Canvas, parent *space) {
	var span trace.Span
	if c.trace.On() {
		span = c.trace.EnterOn(visit, n.Subject())
	}
	if n.is(hidden) {
		span.Exit()
		return
	}
	if n.is(reshaped) {
		n.refreshShape()
	}
	// No node remembers its place in the world. Working it out afresh is cheaper
	// than finding out whether any ancestor has moved.
	if x, y := n.shape.TX+n.position.X, n.shape.TY+n.position.Y; parent.onlyShifts {
		c.world = n.shape
		c.world.TX, c.world.TY = x+parent.TX, y+parent.TY
	} else {
		c.world = parent.Mul(&geom.Affine{A: n.shape.A, B: n.shape.B, C: n.shape.C, D: n.shape.D, TX: x, TY: y})
	}

	switch sprite, plain := n.drawer.(*Sprite); {
	case n.family != nil:
		n.walkFamily(c)
	case plain && !c.trace.On(): // most nodes: no game code runs, so draw's care is not needed
		c.dress(n)
		sprite.Draw(c)
	default:
		n.draw(c)
	}
	span.Exit()
}

// A space is the map from a parent's points to the design's.
type space struct {
	geom.Affine
	onlyShifts bool // as most parents do, which spares their children a multiplication
}

func spaceOf(m geom.Affine) *space { return &space{m, m.A == 1 && m.B == 0 && m.C == 0 && m.D == 1} }

func (n *Node) walkFamily(c *Canvas) {
	defer ref.Pin(&n.Count).Unpin()
	f, world, phase := n.family, spaceOf(c.world), n.phase
	f.tidy()

	f.walkers++
	i, end := 0, len(f.children) // a child that a Draw adds waits for the next frame
	for ; i < end && n.phase == phase; i++ {
		if child := f.children[i]; child != nil {
			if child.localZ >= 0 {
				break
			}
			child.visit(c, world)
		}
	}
	if n.phase == phase {
		c.world = world.Affine
		n.draw(c)
	}
	for ; i < end && n.phase == phase; i++ {
		if child := f.children[i]; child != nil {
			child.visit(c, world)
		}
	}
	f.walkers--
}

var draw = trace.NewCall("Node.draw", "The node adds its quads to the renderer's queue; nothing is painted yet.")

func (n *Node) draw(c *Canvas) {
	if n.drawer == nil {
		return
	}
	c.dress(n)
	pin := ref.Pin(&n.Count)
	if c.trace.On() {
		c.renderer.SetOwner(n.Subject())
		span := c.trace.EnterOn(draw, n.Subject())
		n.drawer.Draw(c)
		span.Exit()
	} else {
		n.drawer.Draw(c)
	}
	pin.Unpin()
}
