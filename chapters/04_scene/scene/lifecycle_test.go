package scene_test

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/04_scene/action"
	"github.com/glassloop/glassloop/chapters/04_scene/event"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/platform"
)

func TestEachCallbackGoesThroughTheWholeTreeBeforeTheNext(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		ship := th.actor("ship", th.actor("gun"))
		a.AddChild(ship)
		th.frames(1)
		ship.RemoveFromParent()
		assert.Equal(t, []string{
			"OnEnter ship", "OnEnter gun", "OnEnterTransitionDidFinish ship", "OnEnterTransitionDidFinish gun",
			"OnExitTransitionDidStart ship", "OnExitTransitionDidStart gun", "OnExit ship", "OnExit gun",
			"OnCleanup ship", "OnCleanup gun", "OnDestroy ship", "OnDestroy gun",
		}, th.heard())
	})
}

func TestANodeThatRemovesItselfLivesUntilItsCallbackReturns(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		for name, start := range map[string]func(n *actor, f func()){
			"update": func(n *actor, f func()) { n.on["Update"] = f },
			"draw":   func(n *actor, f func()) { n.on["Draw"] = f },
			"touch":  func(n *actor, f func()) { n.on["Began"] = f },
			"timer":  func(n *actor, f func()) { n.After("t", 0, f) },
			"action": func(n *actor, f func()) { n.Run(action.Call(f)) },
		} {
			n := th.actor(name)
			a.AddChild(n)
			th.frames(1)
			start(n, func() {
				n.RemoveFromParent()
				n.SetPosition(geom.Pt(1, 1))
			})
			th.tap(1, 1)
			th.frames(2)
			assert.True(t, n.destroyed, name)
		}
	})
}

func TestANodeRemovedEarlierInADispatchIsNotCalledInIt(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		for name, listen := range map[string]func(n *actor, f func()){
			"update": func(n *actor, f func()) { n.on["Update"] = f },
			"draw":   func(n *actor, f func()) { n.on["Draw"] = f },
			"touch":  func(n *actor, f func()) { n.on["Began"] = f },
			"timer":  func(n *actor, f func()) { n.Every("t", 0, f) },
			"action": func(n *actor, f func()) { n.Run(action.Call(f)) },
		} {
			calls := 0
			for range 3 {
				n := th.actor(name)
				listen(n, func() { calls++; a.RemoveAllChildren() })
				a.AddChild(n)
			}
			th.tap(1, 1)
			th.frames(3)
			assert.Equal(t, 1, calls, name)
		}
	})
}

func TestANodeRemovedInOnLayoutGetsNeitherOnEnterNorOnExit(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		n := th.actor("n")
		n.on["OnLayout"] = n.RemoveFromParent
		a.AddChild(n)
		assert.Equal(t, []string{"OnCleanup n"}, th.heard())
	})
}

func TestOnCleanupComesOnceEvenIfTheParentRemovesItsChildrenAgain(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		child := th.actor("child")
		child.on["OnExit"] = func() { th.heard() }
		a.AddChild(child)
		a.on["OnDestroy"] = a.RemoveAllChildren
		th.End()
		th.frames(2)
		assert.Equal(t, []string{"OnCleanup A", "OnCleanup child", "OnDestroy A"}, th.heard())
	})
}

func TestANodeThatLeavesASuccessorCannotHangItsScenesEnd(t *testing.T) {
	for _, hook := range []string{"OnExitTransitionDidStart", "OnCleanup", "Draw"} {
		inScene(t, func(th *theatre, a *actor) {
			var spawn func()
			spawn = func() {
				n := th.actor("enemy")
				n.on[hook] = spawn
				a.AddChild(n)
			}
			spawn()
			th.frames(1)
			th.ReplaceScene(th.actor("B"))
			th.frames(1)
			assert.True(t, a.destroyed)
		})
	}
}

func TestDetachKeepsTimersAndActionsAndRemoveEndsThem(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		n := th.actor("n")
		n.Retain()
		defer n.Release()
		n.Every("t", frameTime, func() {})
		running := n.Run(action.Forever(action.Delay(frameTime)))

		a.AddChild(n)
		n.Detach()
		th.frames(1)
		assert.True(t, n.Scheduled("t") && !running.Done())
		a.AddChild(n)
		n.RemoveFromParent()
		assert.True(t, !n.Scheduled("t") && running.Done())
	})
}

func TestARetainedSceneWorksWhenItIsPushedAgain(t *testing.T) {
	inScene(t, func(th *theatre, _ *actor) {
		idle := th.actor("idle")
		idle.UnscheduleUpdate()
		pause := th.actor("pause", idle)
		pause.Retain()
		defer pause.Release()
		for visit := 1; visit <= 3; visit++ {
			th.PushScene(pause)
			th.frames(1)
			th.tap(1, 1)
			th.PopScene()
			th.frames(1)
			assert.Equal(t, []int{visit, visit, 0}, []int{pause.updates, pause.taps, idle.updates})
			assert.Contains(t, th.heard(), "OnCleanup pause")
		}
	})
}

func TestASceneThatIsOnTheStackTwiceIsCleanedUpOnlyWhenBothAreGone(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		th.PushScene(th.actor("B"))
		th.PushScene(a)
		th.frames(1)
		th.PopScene()
		th.frames(1)
		assert.Equal(t, []string{"OnExitTransitionDidStart A", "OnExit A", "OnEnter B", "OnEnterTransitionDidFinish B"}, th.heard())
	})
}

func TestASceneThatPushesAnotherAsTheGameEndsIsIgnored(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		a.on["OnExit"] = func() { th.PushScene(th.actor("too late")) }
		th.Restart()
		th.frames(2)
		assert.Equal(t, 1, th.StackDepth())
		assert.NotContains(t, th.heard(), "OnEnter too late")
	})
}

func TestARestartForgetsATouchThatIsDownAndAKeptMenuStillWorks(t *testing.T) {
	var menu *scene.Menu
	taps := 0
	perform(t, func(th *theatre) {
		if menu == nil {
			item := scene.NewMenuItem(th.Stage, func() { taps++ })
			item.SetSize(geom.Sz(10, 10))
			menu = scene.NewMenu(th.Stage, item)
			menu.Retain()
		}
		th.RunWithScene(th.actor("A", menu))
	}, func(th *theatre) {
		defer menu.Release()
		th.frames(1)
		th.touch(platform.PointerDown, 50, 50)
		th.Restart()
		th.frames(2)
		th.touch(platform.PointerUp, 50, 50)
		assert.Zero(t, taps)
		th.tap(50, 50)
		assert.Equal(t, 1, taps)
	})
}

func TestTheNotificationNodeOutlivesEverySceneAndHearsBeforeThem(t *testing.T) {
	inScene(t, func(th *theatre, _ *actor) {
		notice, b := th.actor("notice"), th.actor("B")
		th.SetNotificationNode(notice)
		th.ReplaceScene(b)
		th.frames(1)
		notice.on["Ended"] = func() {
			assert.Zero(t, b.taps)
			th.SetNotificationNode(nil)
		}
		th.tap(1, 1)
		assert.True(t, notice.destroyed)
		assert.Equal(t, 1, b.taps)
	})
}

func TestADragIsCancelledIfItsSceneIsCovered(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		cancelled := 0
		a.Listen(&event.Touches{Began: func(event.Touch) bool { return true }, Cancelled: func(event.Touch) { cancelled++ }})
		a.Listen(&event.AllTouches{Cancelled: func([]event.Touch) { cancelled++ }})
		th.touch(platform.PointerDown, 1, 1)
		th.PushScene(th.actor("B"))
		th.frames(1)
		th.touch(platform.PointerUp, 1, 1)
		assert.Equal(t, []int{2, 0}, []int{cancelled, a.taps})
	})
}

func TestATransitionMutesInputUnlessThatWouldLockAPausedGame(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		th.PushScene(th.fade(th.actor("B")))
		th.frames(1)
		th.tap(1, 1)
		assert.Zero(t, a.taps)

		th.Pause()
		a.on["Ended"] = th.Resume
		th.tap(1, 1)
		th.frames(fadeFrames)
		assert.Equal(t, "B", th.RunningScene().AsNode().Name())
	})
}

func TestChildrenArePaintedByZAndThenByWhenTheyLastMoved(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		random := rand.New(rand.NewPCG(1, 2))
		var byArrival, painted []*actor
		th.anyHook = func(n *actor, hook string) {
			if hook == "Draw" && n != a {
				painted = append(painted, n)
			}
		}
		for range 200 {
			for range random.IntN(6) {
				n, z := th.actor("child"), random.IntN(7)-3
				if i := random.IntN(20); i < len(byArrival) {
					n, byArrival = byArrival[i], slices.Concat(byArrival[:i], byArrival[i+1:])
					if random.IntN(2) == 0 {
						n.RemoveFromParent()
						continue
					}
					n.BringForward()
				}
				if n.SetLocalZ(z); n.Parent() == nil {
					a.AddChild(n)
				}
				byArrival = append(byArrival, n)
			}
			painted = nil
			th.frames(1)
			want := slices.SortedStableFunc(slices.Values(byArrival), func(x, y *actor) int { return x.LocalZ() - y.LocalZ() })
			require.True(t, slices.Equal(want, painted))
		}
	})
}

// Run this one with -race.
func TestOtherGoroutinesReachTheSceneThroughPerformEvenAcrossARestart(t *testing.T) {
	inScene(t, func(th *theatre, _ *actor) {
		stage, added := th.Stage, 0
		var workers sync.WaitGroup
		work := func() {
			for range 50 {
				stage.Scheduler().Perform(func() {
					if running := stage.RunningScene(); running != nil {
						running.AsNode().AddChild(scene.NewNode(stage))
						added++
					}
				})
			}
		}
		workers.Go(work)
		th.Restart() // it drops what is waiting, so this first worker is not counted
		th.frames(2)
		workers.Wait()
		th.frames(1)

		added = 0
		workers.Go(work)
		workers.Go(work)
		th.frames(5)
		workers.Wait()
		th.frames(1)
		assert.Equal(t, 100, added)
	})
}
