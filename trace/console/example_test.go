package console_test

import (
	"log"
	"os"
	"time"

	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/console"
)

func Example() {
	mainLoop := trace.NewCall("Director.mainLoop", "The host calls this once a frame.")
	update := trace.NewCall("Node.update", "The game moves its world on by dt.")

	tree, err := console.New(os.Stdout, console.Options{Explain: true})
	if err != nil {
		log.Fatal(err)
	}
	t := trace.NewRecorder(func() time.Duration { return 0 }, tree).Thread("main")
	for frame := 1; frame <= 59; frame++ {
		t.BeginFrame(frame)
		pass := t.Enter(mainLoop)
		t.EnterOn(update, trace.Subject{Name: "ship"}, trace.Float("dt", 0.125)).Exit()
		pass.Exit()
	}
	if err := tree.Close(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// frame  call
	//     1  Director.mainLoop
	//          // The host calls this once a frame.
	//     1    Node.update ship dt=0.125
	//            // The game moves its world on by dt.
	//        x 58  frames 2 to 59 repeat frame 1
}
