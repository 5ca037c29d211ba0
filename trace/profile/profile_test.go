package profile_test

import (
	"log"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop/trace/internal/sketch"
	"github.com/glassloop/glassloop/trace/profile"
)

const ms = time.Millisecond

func Example() {
	times := profile.New(profile.Run)
	sketch.Log(`
		Director.drawScene
		wait 1ms
		  Node.update
		  wait 2ms
		  Node.update
		  wait 4ms
		  *Ref.retain`).Play(times)

	if err := profile.WriteTable(os.Stdout, times.Rows()); err != nil {
		log.Fatal(err)
	}
	// Output:
	//    calls    total ms     self ms     mean ms    least ms     most ms  call
	//        1      7.0000      1.0000      7.0000      7.0000      7.0000  Director.drawScene
	//        2      6.0000      6.0000      3.0000      2.0000      4.0000  Node.update
	//        1      0.0000      0.0000      0.0000      0.0000      0.0000  Ref.retain
}

func TestNestedCallsOfOneNameCountOnceEvenIfTheTraceIsCut(t *testing.T) {
	for _, ending := range []string{"", "crash"} {
		times := profile.New(profile.Run)
		sketch.Log("Node.visit\nwait 1ms\n  Node.visit\nwait 2ms\n    *Z.mark\n" + ending).Play(times)

		want := profile.Row{Call: "Node.visit", Calls: 2, Total: 3 * ms, Self: 3 * ms, Mean: 5 * ms / 2, Least: 2 * ms, Most: 3 * ms}
		assert.Equal(t, want, times.Rows()[0], ending)
		assert.Equal(t, want, times.Rows()[0], "asking changes nothing")
	}
}

func TestACallOnAnotherThreadIsNotInsideThisOne(t *testing.T) {
	times := profile.New(profile.Run)
	sketch.Log("ui:A.wait\ngl:A.wait\nwait 2ms").Play(times)
	assert.Equal(t, []profile.Row{{Call: "A.wait", Calls: 2, Total: 4 * ms, Self: 4 * ms, Mean: 2 * ms, Least: 2 * ms, Most: 2 * ms}}, times.Rows())
}

func TestTheWallClockSeesWhatAVirtualOneCannot(t *testing.T) {
	log := sketch.Log("A.b")
	log[0].Wall, log[1].Wall = ms, 4*ms
	times := profile.New(profile.Wall)
	log.Play(times)
	assert.Equal(t, 3*ms, times.Rows()[0].Total)
}
