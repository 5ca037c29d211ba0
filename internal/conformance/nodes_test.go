package conformance

import (
	"fmt"
	"testing"
	"time"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/04_scene/action"
	"github.com/glassloop/glassloop/chapters/04_scene/event"
	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/tracetest"
)

func (r *rig) count(name, at string) {
	r.say("Ref.referenceCount", name, trace.Int("count", r.nodes[name].RefCount()), trace.String("at", at))
}

func (r *rig) addTo(parent string, child *probe) {
	r.say("Script.addChild", child.Name())
	r.nodes[parent].AddChild(child)
}

func numbered(first, last int) (names string) {
	for i := first; i <= last; i++ {
		names += fmt.Sprintf(" n%02d", i)
	}
	return names
}

func (r *rig) raised(name string) *probe {
	n := r.drawn(name)
	n.SetGlobalZ(1)
	return n
}

func (r *rig) setGlobalZ(z map[string]float32) {
	for name, value := range z {
		r.nodes[name].SetGlobalZ(value)
	}
}

var nodeScenarios = map[string]scenario{
	"node_add_in_callbacks": {launch: func(r *rig) {
		r.run(r.card("A"))
		r.nodes["a1"].onEnter = func() { r.addTo("a1", r.drawn("x")) }
		r.nodes["a1"].onArrive = func() { r.addTo("a1", r.drawn("y")) }
	}},
	"node_add_remove": {launch: func(r *rig) { r.run(r.card("A")) }, after: after{
		1: func(r *rig) { r.addTo("a1", grow(r.drawn, r.drawn("x"), "x1")) },
		2: func(r *rig) { r.say("Script.removeChild", "x"); r.nodes["x"].RemoveFromParent() },
		3: func(r *rig) {
			a1 := r.nodes["a1"]
			a1.Retain()
			r.say("Script.removeChild", "a1", trace.Int("cleanup", 0))
			a1.Detach()
			r.addTo("sceneA", a1)
			a1.Release()
		},
	}},
	"node_exit_order_after_sort": {
		launch: func(r *rig) { r.run(grow(r.drawn, r.drawn("sceneA"), "hi:5 mid lo:-5")) },
		after:  after{1: func(r *rig) { r.ReplaceScene(r.drawn("sceneB")) }},
	},

	"draw_order": {
		launch: func(r *rig) {
			r.run(grow(r.drawn, r.drawn("sceneA"), "a b:-1 c d:2 e:-3"))
			grow(r.drawn, r.nodes["a"], "a1:1 a2:-1 a3")
			grow(r.drawn, r.nodes["a2"], "a21:-1 a22:5")
			grow(r.drawn, r.nodes["b"], "b1:100")
		},
		after: after{
			1: func(r *rig) { r.setGlobalZ(map[string]float32{"a2": 1, "d": -1, "b1": 1, "c": -2}) },
			2: func(r *rig) {
				r.setGlobalZ(map[string]float32{"a2": 0, "d": 0, "b1": 0, "c": 0})
				r.nodes["a"].SetLocalZ(0)
				r.nodes["a2"].SetVisible(false)
			},
			3: func(r *rig) { r.nodes["a"].BringForward() },
			4: func(r *rig) { r.nodes["e"].SetLocalZ(2) },
		},
	},
	"draw_order_equal_global_z": {
		launch: func(r *rig) { r.run(grow(r.raised, r.blank("sceneA"), numbered(0, 15))) },
		after:  after{1: func(r *rig) { grow(r.raised, r.root, numbered(16, 19)) }},
		ignore: func(l line) bool { return l.frame == 2 && l.call == "RenderCommand.execute" },
		check: func(t *testing.T, run glassloop.Result) {
			var painted []string
			for i := range 20 {
				painted = append(painted, fmt.Sprintf("RenderCommand.execute n%02d", i))
			}
			tracetest.Sequence(t, run.Frame(2), painted...)
		},
	},

	"pool_order_and_stop": {launch: emptyScene, steps: steps{2: "stop", 4: "start"}, after: after{
		1: func(r *rig) {
			o1, _, _ := r.blank("o1"), r.blank("o2"), r.blank("o3")
			o1.Retain()
			o1.Autorelease()
			r.count("o1", "autoreleasedTwice")
			r.Heap().WithPool(func() { r.blank("inner"); r.say("Script.closeNestedPool", "") })
			r.say("Script.nestedPoolClosed", "")
		},
		2: func(r *rig) { r.blank("o4") },
	}},
	"pool_owners": {launch: emptyScene, after: after{
		1: func(r *rig) { r.add("n") },
		2: func(r *rig) {
			n := r.nodes["n"]
			r.count("n", "afterFrame")
			n.ScheduleUpdate(0)
			r.count("n", "scheduleUpdate")
			n.Every("timer", time.Hour, func() {})
			r.count("n", "schedule")
			n.Listen(&event.Touches{})
			r.count("n", "addListener")
			for _, at := range []string{"runAction1", "runAction2"} {
				n.Run(action.MoveBy(10*time.Second, geom.Pt(1, 0)))
				r.count("n", at)
			}
		},
		3: func(r *rig) { r.nodes["n"].Detach(); r.count("n", "removeChildNoCleanup") },
	}},
	"pool_refcounts": {
		launch: func(r *rig) {
			root := r.drawn("sceneA")
			r.count("sceneA", "create")
			r.run(root)
			r.count("sceneA", "runWithScene")
		},
		after: after{
			1: func(r *rig) {
				r.count("sceneA", "afterFrame")
				kept, _, held := r.drawn("kept"), r.drawn("orphan"), r.drawn("held")
				r.count("kept", "create")
				r.root.AddChild(kept)
				r.count("kept", "addChild")
				held.Retain()
				r.count("held", "retain")
			},
			2: func(r *rig) {
				r.count("kept", "afterFrame")
				r.count("held", "afterFrame")
				r.say("Script.removeChild", "kept")
				r.nodes["kept"].RemoveFromParent()
				r.say("Script.removeChildReturned", "kept")
			},
			3: func(r *rig) {
				r.say("Script.release", "held")
				r.nodes["held"].Release()
				r.root.AddChild(r.drawn("brief"))
				r.count("brief", "addChild")
				r.nodes["brief"].RemoveFromParent()
				r.count("brief", "removeChild")
			},
		},
	},
}
