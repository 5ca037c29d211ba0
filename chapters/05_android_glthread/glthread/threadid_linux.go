package glthread

import "syscall"

// threadID names the calling OS thread. No other goroutine ever runs on a locked
// thread, so for the UI and GL threads it names the goroutine too.
func threadID() int64 { return int64(syscall.Gettid()) }
