package export_test

import (
	"encoding/json"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/export"
	"github.com/glassloop/glassloop/trace/internal/sketch"
)

func ExampleMermaid() {
	diagram := export.NewMermaid(os.Stdout)
	sketch.Log(`
		frame 1
		Director.mainLoop
		  Node.onEnter sceneA
		  Device.Present -> hr=OK`).Play(diagram)
	if err := diagram.Close(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// sequenceDiagram
	//     participant p1 as main thread
	//     participant p2 as Director
	//     Note over p1: frame 1
	//     p1->>p2: mainLoop
	//     activate p2
	//     participant p3 as Node
	//     p2->>p3: onEnter sceneA
	//     participant p4 as Device
	//     p2->>p4: Present
	//     p4-->>p2: hr=OK
	//     deactivate p2
}

// crashed has two threads, a queued event, and calls that never return.
func crashed() trace.Log {
	log := sketch.Log(`
		ui:Activity.onTouch
		ui:  *GLSurfaceView.queueEvent touch#1
		gl:GLThread.guardedRun
		gl:  GLThread.runEvent touch#1 -> handled=true
		gl:  *Device.state odd
		crash`)
	log[len(log)-1].Subject.Name = "a;\nend <b>%%{x}#"
	return log
}

func TestADiagramIsBalancedAndItsNamesStayText(t *testing.T) {
	var out strings.Builder
	diagram := export.NewMermaid(&out)
	crashed().Play(diagram)
	require.NoError(t, diagram.Close())

	text := out.String()
	assert.Contains(t, text, "p3--)p5: queued touch\n")
	assert.Contains(t, text, `state a#59;#92;nend #60;b#62;#37;#37;#123;x#125;#35;`+"\n")
	assert.Equal(t, 2, strings.Count(text, " activate "))
	assert.Equal(t, 2, strings.Count(text, " deactivate "))
}

func TestATimelineHasRisingTimesNamedThreadsAndMatchingFlows(t *testing.T) {
	log := crashed()
	for i := range log {
		log[i].Wall = 1_234_005
	}
	var out strings.Builder
	timeline := export.NewPerfetto(&out, "05_android_glthread")
	log.Play(timeline)
	require.NoError(t, timeline.Close())

	type event struct {
		Ph, Name, Cat string
		Ts            float64
		Tid, ID       int
		Args          map[string]any
	}
	var file struct{ TraceEvents []event }
	require.NoError(t, json.Unmarshal([]byte(out.String()), &file))

	phases, threads, flow, last := map[int]string{}, map[int]any{}, []event{}, 1234.004
	for _, e := range file.TraceEvents {
		if e.Name == "thread_name" {
			threads[e.Tid] = e.Args["name"]
		}
		if e.Ph == "M" {
			continue
		}
		assert.InDelta(t, last+0.001, e.Ts, 1e-6)
		last, phases[e.Tid] = e.Ts, phases[e.Tid]+e.Ph
		if e.ID != 0 {
			flow = append(flow, event{Name: e.Name, Cat: e.Cat, ID: e.ID})
		}
	}
	assert.Equal(t, map[int]any{1: "ui", 2: "gl"}, threads)
	assert.Equal(t, map[int]string{1: "BBsEE", 2: "BBfEiE"}, phases)
	require.Len(t, flow, 2)
	assert.Equal(t, flow[0], flow[1])
}
