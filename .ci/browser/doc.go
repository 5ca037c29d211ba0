// Package browser tests the viewer in real Chromium, on pages that the real
// programs write. It is a module of its own, so that students do not download
// a browser driver. Run "go test -count=1 ./..." here, with chromium on PATH.
package browser
