package glassloop_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/examples/hello/hello"
)

func TestNeitherTraceNorPageIsHarmedIfTheOtherCannotBeWritten(t *testing.T) {
	folder := t.TempDir()
	kept, fresh, impossible := filepath.Join(folder, "kept"), filepath.Join(folder, "fresh"), filepath.Join(folder, "missing", "file")
	require.NoError(t, os.WriteFile(kept, []byte("yesterday's"), 0o666))

	for _, files := range [][2]string{{kept, impossible}, {impossible, kept}, {impossible, fresh}} {
		run := glassloop.Play(glassloop.Program{Delegate: hello.New()}, "-trace", files[0], "-html", files[1])

		assert.Equal(t, 1, run.Code)
		assert.Contains(t, run.Stderr, impossible)
		assert.Empty(t, run.Log, "it should fail before the run, and not after it")
	}
	text, err := os.ReadFile(kept)
	require.NoError(t, err)
	assert.Equal(t, "yesterday's", string(text))
	assert.NoFileExists(t, fresh)
}

func TestThePageIsWrittenAfterAPanic(t *testing.T) {
	name := filepath.Join(t.TempDir(), "run.html")
	game := glassloop.Game{Scene: func(*scene.Stage) (scene.Noder, error) { panic("the game has a bug") }}
	run := glassloop.Play(glassloop.Program{Delegate: &game}, "-html", name)

	assert.Equal(t, 1, run.Code)
	assert.Contains(t, run.Stderr, "the game has a bug")
	page, err := os.ReadFile(name)
	require.NoError(t, err)
	assert.Contains(t, string(page), "</html>")
}
