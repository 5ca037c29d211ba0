package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

// Only the index is compared, because processors round pixels differently.
func TestTheCommittedSheetListsWhatTheGeneratorDraws(t *testing.T) {
	_, drawn, err := pack(sprites())
	require.NoError(t, err)
	committed, err := os.ReadFile(art + "/sheet.plist")
	require.NoError(t, err)
	require.Equal(t, string(drawn), string(committed), "run go generate")
}
