package hello_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/examples/hello/hello"
	"github.com/glassloop/glassloop/internal/chaptertest"
	"github.com/glassloop/glassloop/trace/tracetest"
)

func TestTheBackKeyDoesWhatTheButtonDoes(t *testing.T) {
	run := chaptertest.Play(t, glassloop.Program{Delegate: hello.New()}, "frames 1; key a; key back; frames 1")

	tracetest.Sequence(t, run, "Script.step key back", "HelloWorld.menuCloseCallback")
}

func TestTapCloseFindsTheButtonInAnyWindow(t *testing.T) {
	for _, size := range []image.Point{{48, 32}, {2000, 100}, {100, 2000}} {
		game := hello.New()
		run := chaptertest.Play(t, glassloop.Program{Delegate: game}, "frames 1;"+game.TapClose(size), "-size", fmt.Sprintf("%dx%d", size.X, size.Y))

		tracetest.Count(t, run, "HelloWorld.menuCloseCallback", 1)
	}
}

func ExampleTierFor() {
	for _, frame := range []image.Point{{480, 320}, {960, 640}, {1920, 1080}} {
		tier := hello.TierFor(frame)
		fmt.Printf("%v: %s art, %.2f texels a point\n", frame, tier.Name, tier.ContentScale())
	}
	// Output:
	// (480,320): small art, 1.00 texels a point
	// (960,640): medium art, 2.13 texels a point
	// (1920,1080): large art, 4.27 texels a point
}
