package lab

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/internal/lab/judge"
)

func course(t testing.TB, names ...string) []*Exercise {
	t.Helper()
	all, err := Exercises()
	require.NoError(t, err)
	chosen, err := Select(all, names...)
	require.NoError(t, err)
	return chosen
}

// spell writes a puzzle's right answer.
func spell(puzzle judge.Puzzle) (answer string) {
	for _, call := range puzzle.Calls {
		answer += call.Name + " " + call.Detail + "\n"
	}
	return answer
}
