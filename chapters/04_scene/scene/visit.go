package scene

import (
	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/03_mainloop/ref"
	"github.com/glassloop/glassloop/trace"
)

var visit = trace.NewCall("Node.visit",
	"The walk reaches this node: children with a z below zero go first, then the node, then the rest.")

// visit queues the drawing of a node and all below it. parent is the map from
// its parent's points to the design's.
func (n *Node) visit(c *Canvas, parent *geom.Affine) {
	var span trace.Span
	if c.trace.On() {
		span = c.trace.EnterOn(visit, n.Subject())
	}
	if !n.is(hidden) {
		if n.is(reshaped) {
			n.refreshShape()
		}
		// No node remembers its place in the world. Multiplying it out afresh is
		// cheaper than finding out whether any ancestor has moved.
		p, m, w := parent, &n.shape, &c.world
		x, y := m.TX+n.position.X, m.TY+n.position.Y
		w.A, w.B, w.C, w.D = p.A*m.A+p.C*m.B, p.B*m.A+p.D*m.B, p.A*m.C+p.C*m.D, p.B*m.C+p.D*m.D
		w.TX, w.TY = p.A*x+p.C*y+p.TX, p.B*x+p.D*y+p.TY

		if n.family == nil {
			n.draw(c)
		} else {
			n.walkFamily(c)
		}
	}
	span.Exit()
}

func (n *Node) walkFamily(c *Canvas) {
	defer ref.Pin(&n.Count).Unpin()
	f, world, phase := n.family, c.world, n.phase
	f.tidy()

	f.walkers++
	i := 0
	for ; i < len(f.children) && n.phase == phase; i++ {
		if child := f.children[i]; child != nil {
			if child.localZ >= 0 {
				break
			}
			child.visit(c, &world)
		}
	}
	if n.phase == phase {
		c.world = world
		n.draw(c)
	}
	for ; i < len(f.children) && n.phase == phase; i++ {
		if child := f.children[i]; child != nil {
			child.visit(c, &world)
		}
	}
	f.walkers--
}

var draw = trace.NewCall("Node.draw", "The node adds its quads to the renderer's queue; nothing is painted yet.")

func (n *Node) draw(c *Canvas) {
	if n.drawer == nil {
		return
	}
	c.tint = n.tint
	c.renderer.SetZ(n.globalZ)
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
