package platform

import (
	"errors"
	"syscall"
	"time"
)

// sleep asks the kernel directly. On Linux, time.Sleep goes through a poller
// that counts whole milliseconds, which is a sixteenth of a frame.
func sleep(d time.Duration) {
	left := syscall.NsecToTimespec(int64(d))
	for errors.Is(syscall.Nanosleep(&left, &left), syscall.EINTR) {
		continue // a signal woke us early; left holds the rest
	}
}
