package platformtest

import "testing"

// mainThread carries work from tests to [Main].
var mainThread = make(chan func())

// Main is the TestMain of a package whose windows must live on the main thread.
// Package testing gives every test a goroutine of its own, so Main keeps the main
// one free to serve [OnMain]. The package must call [runtime.LockOSThread] from
// an init function.
func Main(m *testing.M) {
	go func() {
		defer close(mainThread)
		m.Run() // the test binary exits with its result when TestMain returns
	}()
	for work := range mainThread {
		work()
	}
}

// OnMain runs work on the main thread, and waits for it. It needs [Main]. Like
// any goroutine but the test's own, work must not call FailNow.
func OnMain(work func()) {
	done := make(chan struct{})
	mainThread <- func() {
		defer close(done)
		work()
	}
	<-done
}
