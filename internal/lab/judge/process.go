package judge

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// The limits of one exercise's check. A right answer needs a small part of each.
const (
	TimeLimit   = 10 * time.Second
	memoryLimit = 1 << 30
	stackLimit  = 64 << 20
)

// A Verdict is what a check's process leaves behind. It goes into a file that the
// answer has no way to write, so nothing that the answer prints can pass for it.
type Verdict struct {
	Findings []Finding
	Stopped  string // why the check could not finish, if it could not

	Puzzles map[string]Puzzle // by exercise
}

// Main is the main function of a check's process. Its arguments are the
// verdict's file and the seed.
func Main(parts []Part) {
	debug.SetMaxStack(stackLimit)
	findings := make(chan []Finding)
	go func() {
		var all []Finding
		for _, part := range parts {
			all = append(all, part.Judge(os.Args[2]))
		}
		findings <- all
	}()
	deliver(watch(findings))
}

// watch waits for the findings, for as long as the limits allow.
func watch(findings <-chan []Finding) Verdict {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for timeUp, tick := time.After(TimeLimit), time.Tick(20*time.Millisecond); ; {
		select {
		case all := <-findings:
			return Verdict{Findings: all}
		case <-timeUp:
			return Verdict{Stopped: fmt.Sprintf("it was still running after %v%s", TimeLimit, whereStuck())}
		case <-tick:
			if metrics.Read(heap); heap[0].Value.Uint64() > memoryLimit {
				return Verdict{Stopped: fmt.Sprintf("it used more than %d MiB of memory%s", memoryLimit>>20, whereStuck())}
			}
		}
	}
}

func whereStuck() string {
	stacks := make([]byte, 1<<20)
	if line := regexp.MustCompile(`answer\.go:\d+`).Find(stacks[:runtime.Stack(stacks, true)]); line != nil {
		return fmt.Sprintf(", at %s: does that loop or wait ever end?", line)
	}
	return ": does the program ever end?"
}

// Pose is the main function of the process that makes a student's puzzles. Its
// arguments are those of Main.
func Pose(scenarios map[string]Scenario) {
	verdict := Verdict{Puzzles: map[string]Puzzle{}}
	for name, scenario := range scenarios {
		verdict.Puzzles[name] = scenario(NewDice(os.Args[2] + "/" + name))
	}
	deliver(verdict)
}

func deliver(verdict Verdict) {
	data, err := json.Marshal(verdict)
	if err == nil {
		err = os.WriteFile(os.Args[1], data, 0o600)
	}
	if err != nil {
		panic(err)
	}
}
