package check

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/internal/lab/judge"
)

func TestEveryOrderOfFreeThreadsIsARightAnswer(t *testing.T) {
	for seed := range 100 {
		steps := draw(judge.NewDice(strconv.Itoa(seed)))
		puzzle, seen := list(play(steps, false)), list(play(steps, true))
		require.Len(t, seen, len(puzzle), steps)

		var done []int
		for _, call := range seen {
			next := 0
			for puzzle[next].Thread != call.Thread || slices.Contains(done, next) {
				next++
			}
			require.Equal(t, puzzle[next].Name+puzzle[next].Detail, call.Name+call.Detail, steps)
			require.Subset(t, done, puzzle[next].After, steps)
			done = append(done, next)
		}
	}
}
