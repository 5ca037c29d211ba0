package scene_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/glassloop/glassloop/chapters/04_scene/scene"
)

// A model is what the scene stack should be. It is only a slice: it knows
// nothing of frames or transitions, and the engine must end up agreeing with it.
type model struct {
	*theatre
	stack []*actor
	all   []*actor
	ended bool
}

type stackCall struct {
	name string
	do   func(*model)
}

var (
	push        = stackCall{"push", func(m *model) { m.PushScene(m.pushed(m.card())) }}
	pushFade    = stackCall{"push fade", func(m *model) { m.PushScene(m.fade(m.pushed(m.card()))) }}
	replaceFade = stackCall{"replace fade", func(m *model) { m.ReplaceScene(m.fade(m.replaced(m.card()))) }}
	pop         = stackCall{"pop", func(m *model) { m.keep(len(m.stack) - 1); m.PopScene() }}

	stackCalls = []stackCall{
		push, pushFade, replaceFade, pop,
		{"replace", func(m *model) { m.ReplaceScene(m.replaced(m.card())) }},
		{"pop-to-root", func(m *model) { m.keep(1); m.PopToRootScene() }},
		{"push the root again", func(m *model) { m.PushScene(m.pushed(m.root())) }},
		{"fade to the root", func(m *model) { m.ReplaceScene(m.fade(m.replaced(m.root()))) }},
	}
	otherCalls = []stackCall{
		{"pop-to 2", func(m *model) { m.keep(2); m.PopToLevel(2) }},
		{"end", func(m *model) { m.ended = true; m.End() }},
		{"restart", func(m *model) { m.Restart() }},
		{"pause, restart", func(m *model) { m.Pause(); m.Restart() }},
	}
)

func (m *model) card() *actor {
	name := fmt.Sprint("scene", len(m.all))
	m.all = append(m.all, m.actor(name, m.actor(name+"'s child")))
	return m.all[len(m.all)-1]
}

func (m *model) root() *actor {
	if len(m.stack) == 0 {
		return m.card()
	}
	return m.stack[0]
}

func (m *model) pushed(a *actor) *actor { m.stack = append(m.stack, a); return a }

func (m *model) replaced(a *actor) *actor {
	m.stack = m.stack[:max(len(m.stack)-1, 0)]
	return m.pushed(a)
}

func (m *model) keep(level int) {
	m.stack, m.ended = m.stack[:max(min(level, len(m.stack)), 0)], m.ended || level <= 0
}

func (m *model) call(calls ...stackCall) {
	for _, c := range calls {
		m.story += c.name + "; "
		c.do(m)
		if m.StackDepth() != len(m.stack) {
			m.failf("the stack has %d scenes, and the model %d", m.StackDepth(), len(m.stack))
		}
	}
}

func (m *model) wait(frames int) {
	m.story += fmt.Sprintf("frames %d; ", frames)
	m.frames(frames)
}

// withModel launches one scene and plays a script. Then it lets the engine
// settle, and pops the scenes one by one: each must still be in working order.
func withModel(t *testing.T, script func(*model)) {
	m := &model{}
	perform(t, func(th *theatre) {
		m.theatre, m.stack = th, nil
		th.RunWithScene(m.pushed(m.card()))
	}, func(*theatre) {
		script(m)
		for m.settle(); !m.ended; m.settle() {
			m.check()
			m.call(pop)
		}
		if !m.Ended() {
			m.failf("the game should have ended")
		}
	})
	if t.Failed() {
		t.FailNow()
	}
}

func (m *model) settle() {
	m.wait(1)
	for i := 0; i < fadeFrames && (m.RunningScene() == nil || isTransition(m.RunningScene())); i++ {
		m.frames(1)
	}
}

func isTransition(n scene.Noder) bool {
	_, ok := n.(*scene.Transition)
	return ok
}

func (m *model) check() {
	top := m.stack[len(m.stack)-1]
	if m.RunningScene() != scene.Noder(top) {
		m.failf("%s should be running", top.Name())
	}
	for _, a := range m.all {
		a.updates, a.taps = 0, 0
	}
	m.tap(50, 50)
	m.frames(1)
	for _, a := range m.all {
		if want := map[bool]int{true: 1}[a == top]; a.updates != want || a.taps != want {
			m.failf("%s had %d updates and %d taps, not %d of each", a.Name(), a.updates, a.taps, want)
		}
		// A transition that waits under the top may still own a scene that has gone.
		if stacked := slices.Contains(m.stack, a); a.destroyed == stacked && (stacked || len(m.stack) == 1) {
			m.failf("%s must be alive exactly while it is on the stack", a.Name())
		}
	}
}

func TestAnyThreeStackCallsInOneFrameEndAsTheModelSays(t *testing.T) {
	var sequences [][]stackCall
	for _, a := range stackCalls {
		sequences = append(sequences, []stackCall{a})
		for _, b := range stackCalls {
			sequences = append(sequences, []stackCall{a, b})
			for _, c := range stackCalls {
				sequences = append(sequences, []stackCall{a, b, c})
			}
		}
	}
	for name, before := range map[string]func(*model){
		"at launch":       func(*model) {},
		"on one scene":    func(m *model) { m.wait(1) },
		"on three scenes": func(m *model) { m.wait(1); m.call(push); m.wait(1); m.call(push); m.wait(1) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, calls := range sequences {
				withModel(t, func(m *model) { before(m); m.call(calls...) })
			}
		})
	}
}

func TestATransitionCanBeInterruptedByAnythingInAnyFrame(t *testing.T) {
	t.Parallel()
	slide := stackCall{"push slide", func(m *model) {
		m.PushScene(scene.NewTransition(m.Stage, m.pushed(m.card()), 3*frameTime, scene.Slide(scene.FromTop)))
	}}
	instant := stackCall{"replace with a move-in of no time", func(m *model) {
		m.ReplaceScene(scene.NewTransition(m.Stage, m.replaced(m.card()), 0, scene.MoveIn(scene.FromLeft)))
	}}
	for _, transition := range []stackCall{pushFade, replaceFade, slide, instant} {
		for frame := range fadeFrames + 2 {
			for _, interruption := range slices.Concat(stackCalls, otherCalls) {
				for _, lead := range []int{0, 1} { // with none, it is the first scene to run
					withModel(t, func(m *model) {
						m.call(push)
						m.wait(lead)
						m.call(transition)
						m.wait(frame)
						m.call(interruption)
					})
				}
			}
		}
	}
}

func TestRandomScriptsEndAsTheModelSays(t *testing.T) {
	t.Parallel()
	calls := slices.Concat(stackCalls, stackCalls, stackCalls, []stackCall{push, push, pushFade}, otherCalls[:1], otherCalls[2:])
	for seed := range uint64(*seeds) {
		random := rand.New(rand.NewPCG(seed, 0))
		withModel(t, func(m *model) {
			for step := 0; step < 30 && !m.ended; step++ {
				m.call(calls[random.IntN(len(calls))])
				m.wait(random.IntN(3))
			}
		})
	}
}
