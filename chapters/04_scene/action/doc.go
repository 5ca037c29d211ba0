// Package action changes nodes over time: move there, then fade, then call me.
//
// An [Action] is only a description. It holds no node and no clock, so one
// value can run on any number of nodes at once:
//
//	hop := action.Sequence(action.JumpBy(time.Second, geom.Pt(80, 0), 30, 1), action.Remove())
//	frog.Run(hop)
//	toad.Run(hop)
//
// Running it makes a private copy with a clock, a [Running]. That joins the
// node's [Track], and the track joins the [Manager], which the scheduler ticks
// before anything else in a frame.
//
// # Time
//
// An action spends its first tick: it shows its starting state, and its clock
// starts there. The frame that starts an action is often a long one that loaded
// a scene, and the action should not begin half over. After that no time is
// lost. A long frame runs every call and every repetition that fell inside it.
//
// # Several at once
//
// Moves, jumps, curves and RotateBy add to whatever else moves or turns the
// node. Of other actions on one property, the one started last wins.
//
// # Ownership
//
// The manager retains a node while it has actions, so a node can remove itself
// in the middle of its own Sequence and be destroyed only once the tick has
// left it. If the manager finds that it is a node's last owner, it lets go.
package action
