package viewer_test

import (
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/viewer"
)

var jump = trace.NewCall("Hero.jump", "The player has pressed the button.")

// A Page is one more sink for a recorder. When the run is over, it is written out.
func Example() {
	page, err := viewer.New(trace.Header{Program: "platformer"}, nil)
	if err != nil {
		log.Fatal(err)
	}
	t := trace.NewRecorder(func() time.Duration { return 0 }, page).Thread("main")
	t.Enter(jump, trace.Int("height", 3)).Exit()

	var html strings.Builder
	if err := page.WriteHTML(&html); err != nil {
		log.Fatal(err)
	}
	fmt.Println(html.String()[:15])
	// Output: <!doctype html>
}
