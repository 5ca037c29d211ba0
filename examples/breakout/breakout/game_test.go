package breakout

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/trace/tracetest"
)

func Example() {
	run := glassloop.Play(Program(), "-renderer", "none", "-do", "frames 1; key enter; wait 1; key p; frames 1")
	fmt.Println(scenes(run))
	// Output: [title play pause]
}

// scenes lists the scenes that ran, in order, less the transitions between them.
func scenes(run glassloop.Result) (names []string) {
	for _, record := range run.Match("Director.runningScene") {
		if name := record.Subject.Name; name != "" && name != "Transition" {
			names = append(names, name)
		}
	}
	return slices.Compact(names)
}

// playGame plays at ten frames a second, and holds the run to the lifecycle rules.
func playGame(t *testing.T, args ...string) glassloop.Result {
	t.Helper()
	run := glassloop.Play(Program(), append([]string{"-renderer", "none", "-dt", "0.1"}, args...)...)
	require.Zero(t, run.Code, run.Stderr)
	tracetest.Rules(t, run)
	return run
}

const (
	begin    = "frames 1; key enter; wait 1; "
	loseBall = "move 480 0; key space; wait 0.1; move 0 0; wait 3; "
)

func TestTheScriptWins(t *testing.T) {
	run := playGame(t, "-script", winningScript)
	assert.Equal(t, []string{"title", "play", "won"}, scenes(run))
}

func TestInputLeadsThroughTheScenes(t *testing.T) {
	for name, story := range map[string]struct{ steps, scenes string }{
		"three lost balls end the game": {begin + strings.Repeat(loseBall, 3) + "wait 1; key enter; wait 1", "title play lost play"},
		"a pause holds the last ball":   {begin + loseBall + loseBall + "key space; key p; move 0 0; wait 3; key p; wait 0.5", "title play pause play"},
		"buttons pause and give up":     {begin + "tap 918 30; frames 1; tap 480 478; wait 1", "title play pause title"},
		"arrows choose an item":         {begin + "key escape; frames 1; key down; key enter; wait 1", "title play pause title"},
		"a doubled key counts once":     {begin + "key back; key back; frames 1; key back; key back; frames 2", "title play pause play"},
	} {
		t.Run(name, func(t *testing.T) {
			run := playGame(t, "-do", story.steps)
			assert.Equal(t, strings.Fields(story.scenes), scenes(run))
		})
	}
}

func TestBackOnTheTitleQuits(t *testing.T) {
	run := playGame(t, "-do", "frames 1; key back; frames 5")
	assert.Empty(t, run.Frame(3).Match("Director.drawScene"))
}

func TestTheWallIsDrawnInItsColours(t *testing.T) {
	run := glassloop.Play(Program(), "-dt", "0.25", "-size", "480x320", "-do", "frames 1; key enter; wait 2")
	for y, hue := range hues {
		at := middleOf(image.Pt(5, y))
		got := run.Picture.RGBAAt(int(at.X/2), int(height-at.Y)/2)
		assert.InDeltaSlice(t, []uint8{hue.R, hue.G, hue.B}, []uint8{got.R, got.G, got.B}, 50, "row %d", y)
	}
}
