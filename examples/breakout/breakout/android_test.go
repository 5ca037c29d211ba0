package breakout

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/trace/tracetest"
)

const tapPlay = "frames 1; tap 120 100; wait 1.5; "

func playOnPhone(t *testing.T, steps string) glassloop.Result {
	t.Helper()
	program := Program()
	program.Host = &glassloop.Android{}
	run := glassloop.Play(program, "-dt", "0.1", "-size", "240x160", "-do", steps)
	require.Zero(t, run.Code, run.Stderr)
	tracetest.Rules(t, run)
	return run
}

func TestLeavingMidFlightPausesAndBackResumes(t *testing.T) {
	run := playOnPhone(t, tapPlay+"tap 120 120; frames 2; home; return; frames 2; key back; frames 2")
	assert.Equal(t, []string{"title", "play", "pause", "play"}, scenes(run))
}

func TestALostContextLeavesNoMark(t *testing.T) {
	kept := playOnPhone(t, tapPlay+"frames 4")
	lost := playOnPhone(t, tapPlay+"lose-context; frames 4")
	tracetest.Count(t, lost, "Cocos2dxRenderer.onSurfaceCreated", 2)
	assert.InDeltaSlice(t, kept.Picture.Pix, lost.Picture.Pix, 24) // the stars twinkle on
}
