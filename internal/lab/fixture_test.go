package lab

import (
	"os"
	"path/filepath"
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

var fade = judge.Puzzle{Story: "A fade from A to B.", Calls: []judge.Call{
	{Name: "Node.onExitTransitionDidStart", Detail: "sceneA", Frame: 2, Inside: "Director.setNextScene"},
	{Name: "Node.onEnter", Detail: "sceneB", Frame: 2, Inside: "Director.setNextScene"},
	{Name: "Node.onExit", Detail: "sceneA", Frame: 9, Inside: "Director.setNextScene"},
	{Name: "Node.cleanup", Detail: "sceneA", Frame: 9, Inside: "Director.setNextScene"},
}}

// newLab makes a folder of one prediction and one repair. Its workshop is told
// the puzzle, so nothing is built.
func newLab(t *testing.T) (f *Folder, w *Workshop, predict, repair *Exercise) {
	t.Helper()
	exercises := course(t, "launch_order", "failed_launch")
	w = NewWorkshop(exercises)
	w.poser, w.puzzles["mine"] = "unused", map[string]judge.Puzzle{"launch_order": fade}
	f, _, err := Init(t.Context(), w, filepath.Join(t.TempDir(), "我的 labs"), "mine")
	require.NoError(t, err)
	return f, w, exercises[0], exercises[1]
}

func write(t testing.TB, f *Folder, name, text string) {
	t.Helper()
	require.NoError(t, tree{name: []byte(text)}.writeTo(f.Dir))
}

func contents(t *testing.T, f *Folder, name string) string {
	t.Helper()
	data, err := os.ReadFile(f.path(name))
	require.NoError(t, err)
	return string(data)
}
