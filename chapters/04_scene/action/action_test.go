package action_test

import (
	"image/color"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/04_scene/action"
	"github.com/glassloop/glassloop/chapters/04_scene/ease"
)

func TestOneActionRunsOnManyNodesAtOnce(t *testing.T) {
	s := newStage()
	other := newPuppet(s.Manager)
	other.position = geom.Pt(0, 80)
	home := action.Sequence(action.MoveTo(second, geom.Pt(80, 0)))
	s.start(home)
	s.ticks(2)
	other.Run(home)
	s.ticks(2)
	assert.Equal(t, []geom.Point{{X: 40}, {X: 10, Y: 70}}, []geom.Point{s.position, other.position})
}

func TestJumpToAndBezierToTakePlaces(t *testing.T) {
	for a, halfway := range map[action.Action]geom.Point{
		action.JumpTo(second, geom.Pt(30, 10), 50, 1):                              {X: 20, Y: 60},
		action.BezierTo(second, geom.Pt(10, 90), geom.Pt(30, 90), geom.Pt(30, 10)): {X: 20, Y: 70},
	} {
		s := newStage()
		s.start(action.Place(geom.Pt(10, 10)))
		s.start(a)
		s.ticks(4)
		assert.Equal(t, halfway, s.position)
		s.ticks(4)
		assert.Equal(t, geom.Pt(30, 10), s.position)
	}
}

func TestSkewAndTintGoThereAndBack(t *testing.T) {
	s := newStage()
	by := action.Spawn(action.SkewBy(tick, 5, -5), action.TintBy(tick, 10, 20, -30), action.Hide())
	s.start(action.Sequence(
		action.Spawn(action.SkewTo(tick, 10, 20), action.TintTo(tick, color.RGBA{R: 100, G: 50, B: 30})),
		by, action.Reverse(by),
	))
	s.ticks(2)
	assert.Equal(t, []any{geom.Pt(15, 15), color.RGBA{110, 70, 0, 255}, true}, []any{s.skew, s.color, s.hidden})
	s.ticks(1)
	assert.Equal(t, []any{geom.Pt(10, 20), color.RGBA{100, 50, 30, 255}, false}, []any{s.skew, s.color, s.hidden})
}

func TestAnOvershootingFadeDoesNotWrapRound(t *testing.T) {
	s := newStage()
	s.opacity = 0
	s.start(action.Ease(ease.BackOut, action.FadeIn(second)))
	s.ticks(5)
	assert.EqualValues(t, 255, s.opacity)
}

func TestTheReverseOfAFadeWorksWithoutTheFade(t *testing.T) {
	s := newStage()
	s.start(action.Sequence(action.Reverse(action.FadeIn(tick)), action.Reverse(action.FadeOut(tick))))
	s.ticks(1)
	assert.EqualValues(t, 0, s.opacity)
	s.ticks(1)
	assert.EqualValues(t, 255, s.opacity)
}

func TestBlinkEndsAsVisibleAsItBegan(t *testing.T) {
	s := newStage()
	s.Run(action.Blink(second, 2))
	var seen []bool
	for range 9 {
		s.ticks(1)
		seen = append(seen, s.Visible())
	}
	assert.Equal(t, []bool{false, false, false, true, false, false, false, true, true}, seen)
}

func TestStoppingGivesBackWhatWasBorrowed(t *testing.T) {
	borrow := action.Spawn(action.Blink(second, 2), action.AnimateAndRestore(tick, "a", "b"))
	s := newStage()
	s.frame = "idle"
	r := s.start(action.Forever(action.Speed(2, borrow)))
	assert.Equal(t, []any{"a", true}, []any{s.frame, s.hidden})
	r.Stop()
	assert.Equal(t, []any{"idle", false}, []any{s.frame, s.hidden})

	s.start(action.Sequence(action.Call(s.StopAll), borrow))
	assert.Equal(t, []any{"idle", false}, []any{s.frame, s.hidden})
}

func TestSpeedNestsAndKeepsTheEnd(t *testing.T) {
	s := newStage()
	s.start(action.Sequence(
		action.Speed(3, action.Sequence(right(second, 30), s.note("end"))),
		action.Speed(2, action.Forever(right(second, 30))),
	))
	s.Update(second/3 + 2*second)
	assert.InDelta(t, 150, s.position.X, 1e-3)
	assert.Equal(t, []string{"end"}, s.calls)
}

// A plan is a random action, and what it must come to.
type plan struct {
	action.Action
	x     float32
	calls int
}

func drawPlan(t *rapid.T, s *stage, depth int) plan {
	kind := rapid.IntRange(0, min(1+5*depth, 6)).Draw(t, "kind")
	switch kind {
	case 0:
		return plan{right(time.Duration(rapid.IntRange(0, 300).Draw(t, "ms"))*time.Millisecond, 8), 8, 0}
	case 1:
		return plan{s.note("call"), 0, 1}
	}
	a := drawPlan(t, s, depth-1)
	switch kind {
	case 2, 3:
		b, join := drawPlan(t, s, depth-1), action.Sequence
		if kind == 3 {
			join = action.Spawn
		}
		return plan{join(a.Action, b.Action), a.x + b.x, a.calls + b.calls}
	case 4:
		n := rapid.IntRange(0, 3).Draw(t, "laps")
		return plan{action.Repeat(n, a.Action), a.x * float32(n), a.calls * n}
	case 5:
		return plan{action.Speed(rapid.Float64Range(0.5, 7).Draw(t, "speed"), a.Action), a.x, a.calls}
	default:
		curves := []ease.Curve{ease.BounceOut, ease.ElasticInOut, ease.BackIn, ease.ExponentialIn}
		return plan{action.Ease(rapid.SampledFrom(curves).Draw(t, "curve"), a.Action), a.x, a.calls}
	}
}

func TestNoNestingOrFrameRateChangesWhereAnActionEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := newStage()
		p := drawPlan(t, s, 4)
		dt := time.Duration(rapid.IntRange(5, 900).Draw(t, "dt")) * time.Millisecond
		for i, a := range []action.Action{p.Action, action.Reverse(p.Action)} {
			r := s.start(a)
			for left := max(a.Duration(), 1); left > 0; left -= dt {
				s.Update(dt)
			}
			require.True(t, r.Done())
			require.InDelta(t, p.x*float32(1-i), s.position.X, 0.01)
			require.Len(t, s.calls, p.calls*(1+i))
		}
	})
}

func TestMistakesAreRefusedByName(t *testing.T) {
	nan, here := float32(math.NaN()), geom.Point{}
	forever := action.Forever(right(second, 1))
	for want, mistake := range map[string]func(){
		"MoveBy was given the duration -1s":   func() { right(-second, 1) },
		"MoveBy was given the number NaN":     func() { right(second, nan) },
		"Reverse was given a MoveTo":          func() { action.Reverse(action.Sequence(action.MoveTo(second, here))) },
		"Reverse was given a JumpTo":          func() { action.Reverse(action.JumpTo(second, here, 1, 1)) },
		"Reverse was given a FadeTo":          func() { action.Reverse(action.FadeTo(second, 1)) },
		"Reverse was given a ScaleBy of 0":    func() { action.Reverse(action.ScaleBy(second, 0, 1)) },
		"contains a Forever":                  func() { action.Reverse(action.Sequence(action.Show(), forever)) },
		"an action that lasts 0s":             func() { action.Forever(action.Show()) },
		"an action that lasts 1ns":            func() { action.Forever(action.Delay(0)) },
		"Repeat was given the count -1":       func() { action.Repeat(-1, action.Show()) },
		"Speed was given the factor 0":        func() { action.Speed(0, forever) },
		"an action that never ends":           func() { action.Ease(ease.SineIn, forever) },
		"Sequence was given a nil action":     func() { action.Sequence(nil) },
		"Call was given a nil function":       func() { action.Call(nil) },
		"Tween was given a nil function":      func() { action.Tween(second, nil) },
		"Animate was given no frames":         func() { action.Animate[string](tick) },
		"no method SetFrame of type func(int": func() { newStage().Run(action.Animate(tick, 1, 2)) },
		"the time step -1s":                   func() { newStage().Update(-second) },
	} {
		func() {
			defer func() {
				err, _ := recover().(error)
				assert.ErrorContains(t, err, want)
			}()
			mistake()
		}()
	}
}

func TestAnActionDoesNotKeepItsCallersSlice(t *testing.T) {
	s := newStage()
	parts := []action.Action{s.note("a"), s.note("b")}
	both := action.Sequence(parts...)
	slices.Reverse(parts)
	s.start(both)
	assert.Equal(t, []string{"a", "b"}, s.calls)
}
