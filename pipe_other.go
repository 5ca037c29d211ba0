//go:build !unix

package glassloop

import "io"

// whenReaderLeaves does nothing here: a closed pipe is found by the next write.
func whenReaderLeaves(io.Writer, func()) {}
