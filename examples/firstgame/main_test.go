package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/trace/tracetest"
)

func TestOnlyATapOnTheBallScores(t *testing.T) {
	var label *scene.Label
	game := glassloop.Game{Scene: func(stage *scene.Stage) (scene.Noder, error) {
		root, err := tag(stage)
		label = root.AsNode().Child("Label").(*scene.Label)
		return root, err
	}}
	run := glassloop.Play(glassloop.Program{Delegate: game}, "-do", "frames 1; tap 100 100; tap 480 320; frames 2")

	require.Zero(t, run.Code, run.Stderr)
	tracetest.Rules(t, run)
	assert.Equal(t, "Score: 1", label.Text())
}
