package conformance

import (
	"fmt"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/examples/stack"
	"github.com/glassloop/glassloop/trace/tracetest"
)

// in gives lines their frame.
func in(frame int, lines ...string) (framed []string) {
	for _, l := range lines {
		framed = append(framed, fmt.Sprint(frame, " ", l))
	}
	return framed
}

// updates is these scenes being updated in each of some frames.
func updates(first, last int, scenes ...string) (lines []string) {
	for frame := first; frame <= last; frame++ {
		for _, name := range scenes {
			lines = append(lines, in(frame, "Node.update "+name+" dt=0.125")...)
		}
	}
	return lines
}

func leaves(name string) []string {
	return []string{"Node.onExitTransitionDidStart " + name, "Node.onExit " + name}
}
func dies(name string) []string { return []string{"Node.cleanup " + name, "Node.destructor " + name} }
func enters(name string) []string {
	return []string{"Node.onEnter " + name, "Node.onEnterTransitionDidFinish " + name}
}

// fadeEnds is a transition ending, on time or early, whose outgoing scene was replaced.
func fadeEnds(fade, out, incoming string) []string {
	return append(leaves(fade), "Node.onExit "+out, "Node.onEnterTransitionDidFinish "+incoming,
		"Node.cleanup "+fade, "Node.cleanup "+out, "Node.destructor "+out, "Node.destructor "+fade)
}

var cat = slices.Concat[[]string]

var sceneScenarios = map[string]scenario{
	"scene_push":                {steps: steps{2: "push B"}},
	"scene_push_pop":            {steps: steps{2: "push B", 4: "pop"}},
	"scene_replace":             {steps: steps{2: "replace B"}},
	"scene_pop_last":            {steps: steps{2: "pop"}},
	"scene_pop_to_root":         {steps: steps{1: "push B", 2: "push C", 3: "push D", 4: "pop-to-root"}},
	"scene_pop_to_root_at_root": {steps: steps{2: "pop-to-root"}},
	"scene_replace_fade":        {steps: steps{2: "replace B fade 0.5"}},
	"scene_replace_movein":      {steps: steps{2: "replace B movein 0.5"}},
	"scene_push_fade":           {steps: steps{2: "push B fade 0.5"}},
	"scene_push_fade_pop":       {steps: steps{2: "push B fade 0.5", 11: "pop"}},
	"scene_two_at_launch_push":  {steps: steps{0: "push B", 2: "pop"}},
	"scene_two_fade_fade":       {steps: steps{2: "replace B fade 0.5; replace C fade 0.5"}},
	"scene_two_fade_replace":    {steps: steps{2: "replace B fade 0.5; replace C"}},
	"scene_two_pop_last_push":   {steps: steps{2: "pop; push B"}},
	"scene_two_pop_replace":     {steps: steps{1: "push B", 2: "pop; replace C"}},
	"scene_two_replace_end":     {steps: steps{2: "replace B; end"}},
	"scene_two_replace_pop":     {steps: steps{1: "push B", 2: "replace C; pop"}},
	"scene_first_is_fade": {launch: func(r *rig) {
		fade := scene.NewTransition(r.Stage, stack.NewScene(r.Stage, "A"), time.Second/2, scene.Fade(color.Black))
		r.RunWithScene(scene.Named("fade", fade))
	}},
	"scene_replace_in_onenter": {after: after{1: func(r *rig) {
		b := r.card("B")
		b.onEnter = func() { r.ReplaceScene(r.card("C")) }
		r.ReplaceScene(b)
	}}},
	"scene_replace_in_update": {launch: func(r *rig) {
		r.run(r.card("A"))
		r.root.onUpdate = map[int]func(){2: func() { r.ReplaceScene(r.card("B")) }}
	}},

	"scene_replace_fade_full": {
		steps:  steps{1: "replace B fade 0.5"},
		ignore: func(l line) bool { return l.call == "Director.event" && l.frame >= 2 && l.frame <= 8 },
		check: func(t *testing.T, run glassloop.Result) {
			for frame := 2; frame <= 8; frame++ {
				tracetest.Sequence(t, run.Frame(frame), "Director.event EVENT_BEFORE_UPDATE", "Director.event EVENT_AFTER_UPDATE",
					"Director.event EVENT_AFTER_VISIT", "Director.event EVENT_AFTER_DRAW")
			}
		},
	},
	"scene_pop_to_level_0": {
		steps: steps{1: "push B", 2: "pop-to 0"},
		edit:  insert("3 Director.event EVENT_RESET", "3 Node.cleanup sceneA*"),
	},
	"scene_two_pop_pop": {
		steps: steps{1: "push B", 2: "push C", 3: "pop; pop"},
		edit:  insert("3 Node.destructor sceneB", "3 Node.cleanup sceneB*"),
	},
	"scene_two_pop_push": {
		steps: steps{1: "push B", 2: "pop; push C", 4: "pop"},
		edit:  insert("3 Node.destructor sceneB", "3 Node.cleanup sceneB*"),
	},
	"scene_two_replace_push": {
		steps: steps{2: "replace B; push C", 4: "pop"},
		edit:  insert("3 Node.destructor sceneA", "3 Node.cleanup sceneA*"),
	},
	"scene_two_push_replace": {
		steps: steps{2: "push B; replace C", 4: "pop"},
		edit:  edits(remove("3 Node.cleanup sceneA*"), insert("6 AutoreleasePool.clear", "6 Node.update sceneA dt=0.125")),
	},
	"scene_two_push_pop_to_root": {
		steps: steps{1: "push B", 2: "push C; pop-to-root"},
		edit: edits(remove("2 Node.onExit sceneB*", "2 Node.cleanup sceneB*"),
			insert("3 Director.setNextScene", "3 Node.update sceneB dt=0.125")),
	},
	"scene_two_push_pop": {steps: steps{2: "push B; pop"}, from: 3, tail: cat(
		updates(3, 3, "sceneA"), in(3, "Node.destructor sceneB*"), updates(4, 5, "sceneA"),
	)},
	"scene_two_at_launch_replace": {steps: steps{0: "replace B", 2: "pop"}, tail: cat(
		in(0, "Director.runWithScene sceneA", "Director.pushScene sceneA", "Director.replaceScene sceneB", "Node.cleanup sceneA*"),
		in(1, enters("sceneB*")...), in(1, "Node.destructor sceneA*"),
		updates(2, 2, "sceneB"), in(2, "Director.popScene", "Director.end"),
		in(3, "Director.purgeDirector", "Node.onExit sceneB*"), in(3, dies("sceneB*")...), in(3, "Application.runReturned - code=0"),
	)},

	"scene_during_fade_end": {steps: steps{1: "replace B fade 0.5", 3: "end"}, from: 4, tail: cat(
		in(4, "Director.purgeDirector"), in(4, fadeEnds("fade", "sceneA*", "sceneB*")[1:]...),
		in(4, "Node.onExit sceneB*"), in(4, dies("sceneB*")...), in(4, "Application.runReturned - code=0"),
	)},
	"scene_during_fade_replace": {steps: steps{1: "replace B fade 0.5", 3: "replace C"}, from: 4, tail: cat(
		updates(4, 4, "sceneA", "sceneB"),
		in(4, cat(fadeEnds("fade", "sceneA*", "sceneB*"), leaves("sceneB*"), dies("sceneB*"), enters("sceneC*"))...),
		updates(5, 7, "sceneC"),
	)},
	"scene_during_fade_push": {steps: steps{1: "replace B fade 0.5", 3: "push C", 6: "pop"}, from: 4, tail: cat(
		updates(4, 4, "sceneA", "sceneB"), in(4, cat(fadeEnds("fade", "sceneA*", "sceneB*"), leaves("sceneB*"), enters("sceneC*"))...),
		updates(5, 6, "sceneC"), in(6, "Director.popScene"),
		updates(7, 7, "sceneC"), in(7, cat(leaves("sceneC*"), dies("sceneC*"), enters("sceneB*"))...), updates(8, 16, "sceneB"),
	)},
	"scene_during_fade_pop": {steps: steps{1: "push B fade 0.5", 3: "pop"}, from: 4, tail: cat(
		updates(4, 4, "sceneA", "sceneB"),
		in(4, cat(leaves("fade"), []string{"Node.onExit sceneA*", "Node.onEnterTransitionDidFinish sceneB*"}, dies("fade"),
			leaves("sceneB*"), dies("sceneB*"), enters("sceneA*"))...),
		updates(5, 7, "sceneA"),
	)},
	"scene_during_fade_fade": {steps: steps{1: "replace B fade 0.5", 3: "replace C fade 0.5"}, from: 4, tail: cat(
		updates(4, 4, "sceneA", "sceneB"), in(4, fadeEnds("fade", "sceneA*", "sceneB*")...),
		in(4, "Node.onEnter fade2", "Node.onExitTransitionDidStart sceneB*", "Node.onEnter sceneC*", "Node.onEnterTransitionDidFinish fade2"),
		updates(5, 6, "sceneB", "sceneC"), in(7, "TransitionScene.hideOutShowIn fade2"),
		updates(7, 8, "sceneB", "sceneC"), in(9, "TransitionScene.finish fade2"),
		updates(9, 10, "sceneB", "sceneC"), in(10, "TransitionScene.setNewScene fade2", "Director.replaceScene sceneC"),
		in(10, fadeEnds("fade2", "sceneB*", "sceneC*")...), updates(11, 14, "sceneC"),
	)},
}
