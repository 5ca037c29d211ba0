package trace_test

import (
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/glassloop/glassloop/trace"
)

func Example() {
	mainLoop := trace.NewCall("Director.mainLoop", "The host calls this once a frame.")
	onEnter := trace.NewCall("Node.onEnter", "The node has come on stage.")

	var memory trace.Memory
	t := trace.NewRecorder(func() time.Duration { return 0 }, &memory).Thread("main")
	t.BeginFrame(1)
	pass := t.Enter(mainLoop)
	t.EnterOn(onEnter, trace.Subject{Name: "sceneA", ID: 1}).Exit()
	pass.Exit()

	for _, r := range memory.Log() {
		fmt.Println(r.Seq, r.Depth, r.Phase, r.Label())
	}
	// Output:
	// 1 0 enter Director.mainLoop
	// 2 1 enter Node.onEnter sceneA
	// 3 1 exit Node.onEnter sceneA
	// 4 0 exit Director.mainLoop
}

func ExampleReader() {
	file := `{"format":"glassloop-trace","version":1,"program":"04_scene","backend":"headless"}
{"seq":1,"thread":"main","frame":1,"depth":0,"phase":"enter","call":"Director.mainLoop"}
{"seq":2,"thread":"main","frame":1,"dep`

	reader, err := trace.NewReader("run.jsonl", strings.NewReader(file))
	if err != nil {
		log.Fatal(err)
	}
	for reader.Next() {
		fmt.Println(reader.Header.Program, reader.Record().Label())
	}
	fmt.Println("error:", reader.Err(), "cut short:", reader.CutShort())
	// Output:
	// 04_scene Director.mainLoop
	// error: <nil> cut short: true
}
