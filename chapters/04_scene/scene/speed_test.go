package scene_test

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/03_mainloop/director"
	"github.com/glassloop/glassloop/chapters/03_mainloop/renderer"
	"github.com/glassloop/glassloop/chapters/04_scene/action"
	"github.com/glassloop/glassloop/chapters/04_scene/event"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/platform"
)

// A load is an untraced engine with a running scene to fill.
type load struct {
	*theatre
	root   *scene.Scene
	frame  *renderer.Frame
	random *rand.Rand
}

func underLoad(t testing.TB, test func(*load)) {
	l := &load{random: rand.New(rand.NewPCG(1, 2))}
	performUntraced(t, func(th *theatre) {
		texture, err := th.Renderer().NewTextureFromImage("dot", image.NewRGBA(image.Rect(0, 0, 8, 8)))
		require.NoError(t, err)
		l.theatre, l.root, l.frame = th, scene.NewScene(th.Stage), texture.Frame()
		l.root.AddChild(scene.NewSprite(th.Stage, l.frame))
		th.RunWithScene(l.root)
	}, func(th *theatre) {
		th.frames(1)
		test(l)
	})
}

func (l *load) sprites(parent scene.Noder, n int) (all []*scene.Sprite) {
	for range n {
		all = append(all, scene.NewSprite(l.Stage, l.frame))
		parent.AsNode().AddChild(all[len(all)-1])
	}
	return all
}

func (l *load) chain(n int) (all []*scene.Sprite) {
	for parent := scene.Noder(l.root); len(all) < n; parent = all[len(all)-1] {
		all = append(all, l.sprites(parent, 1)...)
	}
	return all
}

func (l *load) listening(all []*scene.Sprite) []*scene.Sprite {
	for _, s := range all {
		s.Listen(&event.Touches{Began: func(event.Touch) bool { return false }})
		s.Listen(&event.Custom{Name: "ping", Heard: func(*event.CustomEvent) {}})
		s.Listen(&event.Mouse{Moved: func(*event.MouseEvent) {}})
	}
	return all
}

type ticker struct{ scene.Node }

func (*ticker) Update(time.Duration) {}

func (l *load) tickers(n, priorities int) {
	for range n {
		t := scene.New(l.Stage, &ticker{})
		t.ScheduleUpdate(l.random.IntN(priorities))
		l.root.AddChild(t)
	}
}

func removing(order func(l *load, all []*scene.Sprite)) func(*load, int) func() {
	return func(l *load, n int) func() {
		return func() {
			all := l.sprites(l.root, n)
			order(l, all)
			for _, s := range all {
				s.RemoveFromParent()
			}
		}
	}
}

// A workload sets a scene up for a size, and returns what to do before each frame, or nil.
type workload struct {
	name   string
	size   int  // the ordinary one
	steady bool // it should allocate nothing
	set    func(l *load, n int) (step func())
}

var workloads = []workload{
	{"WideTree", 1000, true, func(l *load, n int) func() { l.sprites(l.root, n); return nil }},
	{"DeepTree", 99, true, func(l *load, n int) func() { l.chain(n); return nil }},
	{"BuildDeepTree", 99, false, func(l *load, n int) func() { return func() { l.chain(n)[0].RemoveFromParent() } }},
	{"ReorderAll", 1000, true, func(l *load, n int) func() {
		all := l.sprites(l.root, n)
		return func() {
			for _, s := range all {
				s.SetLocalZ(l.random.IntN(640))
			}
		}
	}},
	{"ReorderOneInFifty", 1000, true, func(l *load, n int) func() {
		all := l.sprites(l.root, n)
		return func() {
			for range n / 50 {
				all[l.random.IntN(n)].SetLocalZ(l.random.IntN(640))
			}
		}
	}},
	{"GlobalZ", 1000, true, func(l *load, n int) func() {
		for _, s := range l.sprites(l.root, n) {
			s.SetGlobalZ(l.random.Float32())
		}
		return nil
	}},
	{"AddAndRemoveFront", 1000, false, removing(func(*load, []*scene.Sprite) {})},
	{"AddAndRemoveBack", 1000, false, removing(func(_ *load, all []*scene.Sprite) { slices.Reverse(all) })},
	{"AddAndRemoveMiddle", 1000, false, removing(func(l *load, all []*scene.Sprite) {
		l.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	})},
	{"Timers", 1000, true, func(l *load, n int) func() {
		for _, s := range l.sprites(l.root, n) {
			s.Every("t", frameTime, func() {})
		}
		return nil
	}},
	{"StartAndStopTimers", 1000, false, func(l *load, n int) func() {
		return func() {
			l.root.UnscheduleAll()
			for i := range n {
				l.root.After(fmt.Sprint(i), time.Hour, func() {})
			}
		}
	}},
	{"Updates", 1000, true, func(l *load, n int) func() { l.tickers(n, 1); return nil }},
	{"UpdatesOfDistinctPriorities", 1000, true, func(l *load, n int) func() { l.tickers(n, 1<<30); return nil }},
	{"StartAndStopDistinctPriorities", 1000, false, func(l *load, n int) func() {
		return func() { l.root.RemoveAllChildren(); l.tickers(n, 1<<30) }
	}},
	{"StartAndStopListeners", 1000, false, func(l *load, n int) func() {
		return func() { l.root.RemoveAllChildren(); l.listening(l.sprites(l.root, n)) }
	}},
	{"StartAndStopDirectorListeners", 1000, false, func(l *load, n int) func() {
		return func() {
			var removers []func()
			for range n {
				removers = append(removers, l.On(director.AfterDraw, func() {}))
			}
			for _, remove := range removers {
				remove()
			}
		}
	}},
	{"CustomEvent", 1000, false, func(l *load, n int) func() {
		l.listening(l.sprites(l.root, n))
		return func() { l.Events().Emit("ping", nil) }
	}},
	{"MouseMove", 1000, true, func(l *load, n int) func() {
		l.listening(l.sprites(l.root, n))
		return func() { l.touch(platform.PointerMoved, 1, 1) }
	}},
	{"TapAfterReorder", 1000, false, func(l *load, n int) func() {
		all := l.listening(l.sprites(l.root, n))
		return func() { all[l.random.IntN(n)].BringForward(); l.tap(1, 1) }
	}},
	{"TapInDeepTree", 99, false, func(l *load, n int) func() {
		all := l.listening(l.chain(n))
		return func() { all[l.random.IntN(n)].BringForward(); l.tap(1, 1) }
	}},
	{"TapOnMenu", 100, false, func(l *load, n int) func() {
		menu := scene.NewMenu(l.Stage)
		for range n {
			menu.AddChild(scene.NewImageItem(l.Stage, l.frame, l.frame, nil))
		}
		l.root.AddChild(menu)
		return func() { l.tap(50, 50) }
	}},
	{"Transition", 1000, true, func(l *load, n int) func() {
		next := scene.NewScene(l.Stage)
		l.sprites(l.root, n)
		l.sprites(next, n)
		l.PushScene(scene.NewTransition(l.Stage, next, 1e6*time.Hour, scene.Slide(scene.FromLeft)))
		return nil
	}},
	{"PushAndPopOverScene", 1000, false, func(l *load, n int) func() {
		l.sprites(l.root, n)
		return func() { l.PushScene(scene.NewScene(l.Stage)); l.frames(1); l.PopScene() }
	}},
	{"DeepStack", 100, false, func(l *load, n int) func() {
		return func() {
			for range n {
				l.PushScene(scene.NewScene(l.Stage))
				l.frames(1)
			}
			for range n {
				l.PopScene()
			}
		}
	}},
}

// ready sets a workload up, and returns one frame of it.
func (w workload) ready(l *load, n int) func() {
	step := w.set(l, n)
	frame := func() {
		if step != nil {
			step()
		}
		l.frames(1)
	}
	for range 3 {
		frame()
	}
	return frame
}

// BenchmarkFrame times one frame of each workload, at an ordinary size and at ten
// times that. If the cost grows only as it must, ns/item is much the same in both.
func BenchmarkFrame(b *testing.B) {
	for _, w := range workloads {
		for _, n := range []int{w.size, 10 * w.size} {
			b.Run(fmt.Sprint(w.name, "/", n), func(b *testing.B) {
				underLoad(b, func(l *load) {
					frame := w.ready(l, n)
					for b.Loop() {
						frame()
					}
					b.ReportMetric(float64(b.Elapsed())/float64(b.N*n), "ns/item")
				})
			})
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for _, w := range workloads {
		if w.steady {
			underLoad(t, func(l *load) { assert.Zero(t, testing.AllocsPerRun(10, w.ready(l, 50)), w.name) })
		}
	}
}

func TestASpriteFitsInFourCacheLines(t *testing.T) {
	assert.LessOrEqual(t, reflect.TypeFor[scene.Sprite]().Size(), uintptr(256))
}

var soakFrames = flag.Int("soak", 6000, "how many frames of scene changes the memory test runs")

func TestMemoryIsFlatHoweverManyScenesComeAndGo(t *testing.T) {
	underLoad(t, func(l *load) {
		made := 0
		// Each scene has its own names and priority, as nothing may remember those either.
		level := func() scene.Noder {
			made++
			name, s := fmt.Sprint("level ", made), scene.New(l.Stage, &ticker{})
			s.ScheduleUpdate(made)
			s.Every(name, frameTime, func() {})
			s.Listen(&event.Custom{Name: name})
			l.On(director.AfterDraw, func() {})()
			l.listening(l.sprites(s, 3))[0].Run(action.Forever(action.MoveBy(time.Second, geom.Pt(1, 0))))
			s.AddChild(scene.NewMenu(l.Stage, scene.NewLabelItem(l.Stage, scene.NewLabel(l.Stage, name, scene.TextStyle{}), nil)))
			return s
		}
		steps := []func(){
			func() { l.PushScene(level()) }, func() { l.ReplaceScene(l.fade(level())) }, func() { l.PushScene(l.fade(level())) },
			func() { l.ReplaceScene(level()) }, l.PopScene, l.Pause, l.PopToRootScene, l.Resume,
		}
		liveAfter := func(frames int) (bytes int64) {
			for frames > 0 {
				for _, step := range steps {
					step()
					wait := 1 + l.random.IntN(fadeFrames)
					l.frames(wait)
					l.tap(50, 50)
					frames -= wait
				}
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.GC() // the second empties the sync.Pools
			runtime.ReadMemStats(&memory)
			return int64(memory.HeapAlloc)
		}
		early, objects := liveAfter(1000), l.Heap().Living()
		late := liveAfter(*soakFrames)
		t.Logf("%d scenes; %d bytes live after 1000 frames, %d after %d more", made, early, late, *soakFrames)
		assert.Less(t, late-early, int64(16<<10))
		assert.Equal(t, objects, l.Heap().Living())
	})
}
