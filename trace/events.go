package trace

// QueuesEvent reports whether the record hands an event to another thread.
func (r *Record) QueuesEvent() bool {
	return r.Phase != Exit && r.Call.Name == "GLSurfaceView.queueEvent"
}

// RunsEvent reports whether the record starts to run a queued event. Its
// subject is that of the record that queued it.
func (r *Record) RunsEvent() bool { return r.Phase != Exit && r.Call.Name == "GLThread.runEvent" }

// Events joins queued events to their runs, for a Sink that links the two. The
// zero value is ready to use.
type Events[T any] struct{ waiting map[int]T }

// Put remembers a value for the event that a record queues.
func (e *Events[T]) Put(queue *Record, value T) {
	// A filter may hide the runs, and then nothing would ever be taken.
	const mostWaiting = 1 << 16
	if e.waiting == nil || len(e.waiting) == mostWaiting {
		e.waiting = map[int]T{}
	}
	e.waiting[queue.Subject.ID] = value
}

// Take returns the value of the event that a record runs, if it runs one that was Put.
func (e *Events[T]) Take(run *Record) (value T, ok bool) {
	if run.RunsEvent() {
		value, ok = e.waiting[run.Subject.ID]
		delete(e.waiting, run.Subject.ID)
	}
	return value, ok
}
