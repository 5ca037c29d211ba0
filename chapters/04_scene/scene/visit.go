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
	if c.trace.On() {
		n.visitTraced(c, parent)
		return
	}
	n.walk(c, parent)
}

func (n *Node) visitTraced(c *Canvas, parent *geom.Affine) {
	defer c.trace.EnterOn(visit, n.Subject()).Exit()

	n.walk(c, parent)
}

func (n *Node) walk(c *Canvas, parent *geom.Affine) {
	if n.is(hidden) {
		return
	}
	if n.is(reshaped) {
		n.refreshShape()
	}
	// No node remembers its place in the world. Working it out afresh is cheaper
	// than finding out whether any ancestor has moved.
	c.place(parent, n)
	if n.family == nil {
		n.draw(c)
		return
	}
	n.walkFamily(c)
}

func (n *Node) walkFamily(c *Canvas) {
	defer ref.Pin(&n.Count).Unpin()
	f, world, phase, drawn := n.family, c.world, n.phase, false
	f.tidy()

	f.walkers++
	for i := 0; i < len(f.children) && n.phase == phase; i++ {
		if !drawn && f.children[i] != nil && f.children[i].localZ >= 0 {
			c.world, drawn = world, true
			n.draw(c)
		}
		if child := f.children[i]; child != nil && n.phase == phase {
			child.visit(c, &world)
		}
	}
	f.walkers--
	if !drawn && n.phase == phase {
		c.world = world
		n.draw(c)
	}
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
