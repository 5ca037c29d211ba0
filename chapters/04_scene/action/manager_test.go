package action_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/04_scene/action"
)

func TestTheManagerHoldsOneRetainWhileThereAreActions(t *testing.T) {
	s := newStage()
	s.Run(right(tick, 10))
	long := s.Run(right(second, 10))
	assert.Equal(t, 2, s.owners)
	s.ticks(2)
	assert.Equal(t, []int{2, 1}, []int{s.owners, s.Len()})
	long.Stop()
	long.Stop()
	assert.Equal(t, []int{1, 0}, []int{s.owners, s.Len()})
}

func TestATargetThatOnlyItsActionsOwnIsDropped(t *testing.T) {
	for _, paused := range []bool{false, true} {
		s := newStage()
		r := s.Run(action.Forever(right(second, 10)))
		s.SetPaused(paused)
		s.Release()
		s.ticks(1)
		assert.Zero(t, s.owners)
		assert.True(t, r.Done())
	}
}

func TestANodeThatRemovesItselfLivesToTheEndOfItsTick(t *testing.T) {
	s := newStage()
	s.destroyed = func() { s.calls = append(s.calls, "destroyed") }
	s.start(action.Sequence(action.Remove(), s.note("after"), action.Delay(tick), s.note("never")))
	s.ticks(3)
	assert.Equal(t, []string{"after", "destroyed"}, s.calls)
}

func TestAPausedTrackKeepsItsPlace(t *testing.T) {
	s := newStage()
	s.start(right(second, 80))
	s.SetPaused(true)
	s.ticks(20)
	s.SetPaused(false)
	s.ticks(1)
	assert.Equal(t, geom.Pt(10, 0), s.position)
}

func TestALoopThatStopsItselfRunsNoMoreLaps(t *testing.T) {
	s := newStage()
	s.start(action.Forever(action.Sequence(right(tick, 10), action.Call(s.StopAll))))
	s.Update(10 * second)
	assert.Equal(t, geom.Pt(10, 0), s.position)
}

func TestACallThatRunsItselfCannotHangAFrame(t *testing.T) {
	s := newStage()
	runs := 0
	var again action.Action
	again = action.Call(func() {
		runs++
		s.Run(again)
	})
	s.start(again)
	first := runs
	s.ticks(1)
	assert.Equal(t, 2*first, runs)
	assert.Equal(t, 1, s.Len())
}

// Whatever callbacks do to whichever node, no stopped action is ticked again,
// no running one is missed, and the retains add up.
func TestCallbacksMayDoAnything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := action.NewManager(nil)
		nodes := []*puppet{newPuppet(m), newPuppet(m), newPuppet(m)}
		lastTick := map[*action.Running]int{}
		var runs []*action.Running
		frame := 0

		var meddle func()
		run := func(p *puppet) {
			var r *action.Running
			r = p.Run(action.Tween(3*tick, func(float32) {
				require.False(t, r.Done())
				require.Less(t, lastTick[r], frame)
				lastTick[r] = frame
				meddle()
			}))
			runs = append(runs, r)
		}
		meddle = func() {
			p := rapid.SampledFrom(nodes).Draw(t, "node")
			switch deed := rapid.IntRange(0, 9).Draw(t, "deed"); {
			case deed < 4 && len(runs) < 50:
				run(p)
			case deed == 4:
				rapid.SampledFrom(runs).Draw(t, "run").Stop()
			case deed == 5:
				p.StopAll()
			case deed == 6:
				m.Clear()
			}
		}
		for frame = 1; frame < 8; frame++ {
			run(nodes[frame%3])
			before := len(runs)
			m.Update(tick)
			live := 0
			for i, r := range runs {
				if !r.Done() {
					live++
					require.True(t, i >= before || lastTick[r] == frame)
				}
			}
			for _, p := range nodes {
				live -= p.Len()
				require.Equal(t, 1+min(p.Len(), 1), p.owners)
			}
			require.Zero(t, live)
		}
	})
}

// crowd starts the actions of the sprite benchmark on n puppets.
func crowd(n int) *action.Manager {
	m := action.NewManager(nil)
	for i := range n {
		p, out := newPuppet(m), right(second, float32(i))
		p.Run(action.Forever(action.Sequence(out, action.Reverse(out))))
		p.Run(action.Forever(action.RotateBy(2*second, 360)))
	}
	return m
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	m := crowd(10)
	newPuppet(m).Run(action.Forever(action.Spawn(
		action.Animate(tick, "a", "b"), action.Blink(second, 2), action.FadeOut(tick), action.Speed(2, right(tick, 1)),
	)))
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		for range 50 {
			m.Update(tick)
		}
	}))
}

func BenchmarkUpdate(b *testing.B) {
	for _, n := range []int{1000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			m := crowd(n)
			for b.Loop() {
				m.Update(second / 60)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*n), "ns/sprite")
		})
	}
}

func BenchmarkRunAndStop(b *testing.B) {
	for _, n := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			s, runs, a := newStage(), make([]*action.Running, n), right(second, 1)
			for i := 0; b.Loop(); i++ {
				runs[i%n].Stop()
				runs[i%n] = s.Run(a)
			}
		})
	}
}
