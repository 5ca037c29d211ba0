package trace_test

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/internal/sketch"
)

func TestACallKnowsTheLineThatEntersIt(t *testing.T) {
	call := trace.NewCall("Director.end", "")
	thread := trace.NewRecorder(stillClock).Thread("main")

	_, _, line, _ := runtime.Caller(0)
	thread.Enter(call).Exit()

	assert.Equal(t, fmt.Sprint("trace/recorder_test.go:", line+1), call.Source())
	assert.Equal(t, "game.go:3", trace.Position("/home/someone/private/game.go", 3))
}

func TestAnExitFirstEndsTheCallsThatAPanicLeftOpen(t *testing.T) {
	var memory trace.Memory
	thread := trace.NewRecorder(stillClock, &memory).Thread("main")
	assert.Panics(t, func() {
		defer thread.Enter(trace.NewCall("Scene.render", "")).Exit(trace.Bool("ok", false))
		thread.Enter(trace.NewCall("Node.draw", ""))
		panic("in the game's own code")
	})

	var got []string
	for _, r := range memory.Log() {
		got = append(got, fmt.Sprintf("%d %s %s(%s)", r.Depth, r.Phase, r.Label(), r.Args))
	}
	assert.Equal(t, []string{"0 enter Scene.render()", "1 enter Node.draw()", "1 exit Node.draw()", "0 exit Scene.render(ok=false)"}, got)
}

func TestRecordsFromManyThreadsAreNumberedWithoutAGap(t *testing.T) {
	var memory trace.Memory
	recorder := trace.NewRecorder(stillClock, &memory)
	var threads sync.WaitGroup
	for _, name := range []string{"ui", "gl", "worker"} {
		threads.Go(func() {
			thread := recorder.Thread(name)
			for frame := range 500 {
				thread.BeginFrame(frame)
				tracedCall(thread)
			}
		})
	}
	threads.Wait()

	log := memory.Log()
	require.Len(t, log, 3000)
	for i, r := range log {
		require.EqualValues(t, i+1, r.Seq)
		require.GreaterOrEqual(t, r.Frame, log[max(i-1, 0)].Frame, "the frame never goes back")
	}
	for i, r := range log.Thread("gl") {
		require.Equal(t, trace.Phase(i%2), r.Phase)
	}
}

func TestMemoryKeepsRecordsExactlyAndALogStaysAsItWas(t *testing.T) {
	var memory trace.Memory
	var want trace.Log
	var early trace.Log
	for i := range 3000 {
		r := trace.Record{
			Seq: int64(i), Time: -1, Wall: 1 << 60, Thread: "gl", Frame: i, Depth: i % 300, Phase: trace.Phase(i % 3),
			Call:    []*trace.Call{benchUpdate, benchVisit}[i/3%2],
			Subject: trace.Subject{Name: strings.Repeat("船", i%200), ID: 5 - i},
		}
		if i%4 == 0 {
			r.Args = trace.Args{trace.String("s", "x"), trace.Float("f", -0.1), trace.Bool("b", true)}
		}
		memory.Write(&r)
		if want = append(want, r); i == 9 {
			early = memory.Log()
		}
	}
	assert.Equal(t, want, memory.Log())
	assert.Equal(t, want[:10], early)
}

func TestALogCanBeCutByFrameThreadAndPattern(t *testing.T) {
	log := sketch.Log(`
		ui:Activity.onCreate
		frame 1
		gl:Director.mainLoop
		gl:  Node.onEnter sceneA
		gl:    *Ref.retain a1 count=2
		gl:    Node.onEnter a1`)

	assert.Equal(t, []string{"0 Activity.onCreate"}, log.Thread("ui").Lines())
	assert.Len(t, log.Frame(1).Lines(), 4)
	assert.Equal(t, []string{"1 Node.onEnter sceneA"}, log.Match("Node.* scene*").Lines())
	assert.Len(t, log.Match("Node.* scene*"), 2, "a call keeps its exit")
	assert.Panics(t, func() { log.Match("[") })
}

func TestStacksCopeWithASliceOfATrace(t *testing.T) {
	log := sketch.Log("A.outer\n  B.middle\n    C.inner")
	var open trace.Stacks[string]

	_, ok := open.Pop(&log[3])
	assert.False(t, ok, "an exit with no enter")

	open.Push(&log[0], "outer")
	open.Push(&log[2], "inner")
	_, ok = open.Pop(&log[4])
	assert.False(t, ok, "middle was never pushed")
	value, _ := open.Pop(&log[5])
	assert.Equal(t, "outer", value, "inner lost its exit")
	assert.Zero(t, open.Len())
}

func TestNamesCannotSteerTheTerminal(t *testing.T) {
	assert.Equal(t, `a\x1b[2J\n\u009b\u202e船`, trace.Printable("a\x1b[2J\n\u009b\u202e船"))
	args := trace.Args{trace.String("text", "Game over"), trace.String("ids", ""), trace.Int("n", 123456789), trace.Float("dt", 1.0/60)}
	assert.Equal(t, `text="Game over" ids="" n=123456789 dt=0.01666667`, args.String())
}
