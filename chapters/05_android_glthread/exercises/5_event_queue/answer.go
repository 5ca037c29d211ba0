// Package answer is the exercise event_queue. README.md has the task.
package answer

// An Event is a job for the GL thread.
type Event interface {
	// Queued writes the event's queueEvent line in the trace.
	Queued()
	// Run does the job. It may be slow, and it may call Post.
	Run()
}

// A Queue carries events to the GL thread.
type Queue struct{}

// NewQueue returns an open, empty Queue.
func NewQueue() *Queue { return &Queue{} }

// Post adds an event. Any thread may call it.
func (q *Queue) Post(event Event) {}

// Close ends the posting. Any thread may call it.
func (q *Queue) Close() {}

// Wait sleeps until there is an event, or until none can ever come. It is for the GL thread.
func (q *Queue) Wait() (more bool) { return false }

// Drain runs the events that are waiting. It is for the GL thread.
func (q *Queue) Drain() {}
