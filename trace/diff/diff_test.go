package diff_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop/trace/diff"
	"github.com/glassloop/glassloop/trace/internal/sketch"
)

func compare(a, b string) (report string, differ bool) {
	runA, runB := diff.NewRun("a.jsonl"), diff.NewRun("b.jsonl")
	sketch.Log(a).Play(runA)
	sketch.Log(b).Play(runB)
	var out strings.Builder
	differ, _ = diff.Report(&out, runA, runB)
	return regexp.MustCompile(`\S+\.go:\d+`).ReplaceAllString(out.String(), "game.go:9"), differ
}

func ExampleReport() {
	report, _ := compare(
		"frame 1\nDirector.mainLoop\n  Node.onExit a\n  Node.cleanup a\n  Node.onEnter b",
		"frame 1\nDirector.mainLoop\n  Node.onExit a\n  Node.onEnter b")
	fmt.Print(report)
	// Output:
	// - a.jsonl
	// + b.jsonl
	//
	// On thread main, the runs part at call 3:
	// - Node.cleanup a, in frame 1 (record 4, game.go:9)
	// + Node.onEnter b, in frame 1 (record 4, game.go:9)
	//
	//       1  Director.mainLoop
	//       1    Node.onExit a
	// -     1    Node.cleanup a
	//       1    Node.onEnter b
	//
	// Calls made a different number of times:
	//        -        +
	//        1        0  Node.cleanup
}

func TestWhatChangesByChanceIsNoDifference(t *testing.T) {
	for name, runs := range map[string][2]string{
		"time":         {"A.b dt=1\n*Kernel32.Sleep ms=1 times=16", "wait 1s\nA.b dt=2\n*Kernel32.Sleep ms=2 times=3"},
		"ids":          {"A.b n#1 child_id=2 ids=1,2", "A.b n#5 child_id=6 ids=5,6"},
		"key order":    {"A.b x=1 y=2", "A.b y=2 x=1"},
		"interleaving": {"ui:A.b\nframe 1\ngl:C.d\nui:A.c", "ui:A.b\nui:A.c\nframe 1\ngl:C.d"},
		"host thread":  {"frame 1\nA.b", "frame 1\ngl:A.b"},
	} {
		report, differ := compare(runs[0], runs[1])
		assert.False(t, differ, name)
		assert.Contains(t, report, "The runs are the same", name)
	}
}

func TestEveryOtherChangeIsADifference(t *testing.T) {
	for name, runs := range map[string][2]string{
		"subject":       {"A.b x", "A.b y"},
		"argument":      {"A.b count=1", "A.b count=2"},
		"result":        {"A.b -> hr=OK", "A.b -> hr=LOST"},
		"frame":         {"frame 1\nA.b", "frame 2\nA.b"},
		"order":         {"A.b\nA.c", "A.c\nA.b"},
		"nesting":       {"N.v\n  N.v\n    N.v", "N.v\n  N.v\n  N.v"},
		"an extra call": {"A.b", "A.b\nA.b"},
		"thread":        {"ui:A.b\ngl:C.d", "gl:A.b\ngl:C.d"},
		"a lone thread": {"gl:C.d", "ui:A.b\ngl:C.d"},
	} {
		for _, order := range [][2]int{{0, 1}, {1, 0}} {
			_, differ := compare(runs[order[0]], runs[order[1]])
			assert.True(t, differ, name)
		}
	}
}

func TestRunsThatDifferInEveryFrameGetAShortReport(t *testing.T) {
	report, _ := compare(
		strings.Repeat("Loop.peek\nDirector.mainLoop\n", 500)+"Loop.quit",
		strings.Repeat("Loop.poll\nDirector.mainLoop\n", 500))
	assert.Less(t, strings.Count(report, "\n"), 25)
	assert.Contains(t, report, "places left out: 499)\n      0  Director.mainLoop\n-     0  Loop.quit\n")
	assert.Contains(t, report, "     500        0  Loop.peek\n       0      500  Loop.poll\n")
}
