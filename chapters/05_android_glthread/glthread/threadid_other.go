//go:build !linux && !windows && !darwin

package glthread

import (
	"fmt"
	"runtime"
)

// threadID falls back on the goroutine's number, which heads a stack trace. It is slow.
func threadID() (id int64) {
	var header [40]byte
	_, _ = fmt.Sscanf(string(header[:runtime.Stack(header[:], false)]), "goroutine %d", &id)
	return id
}
