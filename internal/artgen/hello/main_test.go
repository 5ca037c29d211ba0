package main

import (
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheCommittedArtIsWhatTheGeneratorDraws(t *testing.T) {
	for name, drawn := range pictures("small") {
		file, err := os.Open(filepath.Join(art, "small", name))
		require.NoError(t, err)
		saved, err := png.Decode(file)
		require.NoError(t, err)
		require.NoError(t, file.Close())
		require.Equal(t, drawn.Bounds(), saved.Bounds(), name)

		// Processors round differently, so a channel may be a step or two away.
		for y := range drawn.Bounds().Dy() {
			for x := range drawn.Bounds().Dx() {
				r, g, b, a := drawn.At(x, y).RGBA()
				r2, g2, b2, a2 := saved.At(x, y).RGBA()
				require.InDeltaSlice(t, []uint32{r, g, b, a}, []uint32{r2, g2, b2, a2}, 6*257, "%s is stale: run go generate", name)
			}
		}
	}
}
