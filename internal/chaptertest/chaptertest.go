// Package chaptertest holds what the tests of the first four chapters share.
package chaptertest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/trace/tracetest"
)

// Play plays steps, draws no pixels, and insists on exit code 0, no complaint and no broken rule.
func Play(t *testing.T, program glassloop.Program, steps string, args ...string) glassloop.Result {
	t.Helper()
	return Run(t, program, append([]string{"-renderer", "none", "-do", steps}, args...)...)
}

// Run is Play with no flags of its own.
func Run(t *testing.T, program glassloop.Program, args ...string) glassloop.Result {
	t.Helper()
	run := glassloop.Play(program, args...)
	require.Zero(t, run.Code, run.Stderr)
	require.Empty(t, run.Stderr)
	tracetest.Rules(t, run)
	return run
}

// Story plays a program's own story, whose output must be short and the same every time.
func Story(t *testing.T, program func() glassloop.Program, args ...string) glassloop.Result {
	t.Helper()
	args = append([]string{"-renderer", "none"}, args...)
	run, again := Run(t, program(), args...), Run(t, program(), args...)
	assert.LessOrEqual(t, strings.Count(run.Stdout, "\n"), 80, run.Stdout)
	assert.Equal(t, run.Stdout, again.Stdout)

	for i := range min(len(run.Log), len(again.Log)) {
		again.Log[i].Wall = run.Log[i].Wall
	}
	assert.True(t, assert.ObjectsAreEqual(run.Log, again.Log), "but for wall time, the two traces should be the same")
	return run
}
