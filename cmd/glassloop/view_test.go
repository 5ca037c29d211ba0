package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestViewWritesTheSamePageToAFileAndToStandardOutput(t *testing.T) {
	name := filepath.Join(t.TempDir(), "run.html")
	require.Equal(t, result{}, tool("", "view", saved, "-o", name))
	page, err := os.ReadFile(name)
	require.NoError(t, err)

	assert.Contains(t, string(page), "<!doctype html>")
	assert.Equal(t, result{out: string(page)}, tool(savedWithout(t, ""), "view", "-o", "-", "-"))
}

func TestViewDestroysNoFileWhenItFails(t *testing.T) {
	whole := savedWithout(t, "")
	name := filepath.Join(t.TempDir(), "kept")
	require.NoError(t, os.WriteFile(name, []byte(whole), 0o666))

	assert.Equal(t, 2, tool("", "view", name).code, "there is no -o")
	assert.Equal(t, 2, tool("", "view", name, "-o", name).code, "-o is the trace")
	assert.Equal(t, 1, tool("no trace", "view", "-", "-o", name).code)
	assert.Equal(t, 1, tool(whole+"{}\n", "view", "-", "-o", name).code, "the last record is bad")

	kept, err := os.ReadFile(name)
	require.NoError(t, err)
	assert.Equal(t, whole, string(kept))
}
