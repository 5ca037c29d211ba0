package main

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
)

// Even simulated, a loop that spins costs time.
func init() { simulatedLength = time.Second }

var loopRow = regexp.MustCompile(`(?m)^(2\.2|3\.2|3\.13|deadline) +(.*)$`)

// The real trials are cut short and their figures not judged, since the machine may be busy.
func TestCompareMeasuresEachLoopOnBothTimersAndOnThisMachine(t *testing.T) {
	defer func(length time.Duration) { realLength = length }(realLength)
	realLength = 60 * time.Millisecond
	run := glassloop.Play(program(), "-compare", "-realtime")
	require.Zero(t, run.Code, run.Stderr)

	rows := loopRow.FindAllStringSubmatch(run.Stdout, -1)
	require.Len(t, rows, 12, run.Stdout)
	const fps, wakeUps, minGap, maxGap = 0, 1, 2, 3
	figure := func(row, column int) float64 {
		value, err := strconv.ParseFloat(strings.Fields(rows[row][2])[column], 64)
		require.NoError(t, err)
		return value
	}
	for row := range 8 {
		assert.InDelta(t, 60, figure(row, fps), 1)
		assert.Greater(t, figure(row, minGap), 15.0)
	}
	const spin, grid, deadline, coarse = 1, 2, 3, 4
	assert.Greater(t, figure(spin, wakeUps), 1000*figure(grid, wakeUps))
	assert.Greater(t, figure(grid, wakeUps), 5*figure(deadline, wakeUps))
	assert.Greater(t, figure(coarse+grid, maxGap), 31.0, "a coarse timer makes a sleeping loop skip a tick")
	for _, row := range rows[8:] {
		assert.Regexp(t, `\d%$`, row[0], "the share of a processor")
	}
}
