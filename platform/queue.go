package platform

import "sync"

// A Queue holds a window's events until they are polled. Every backend keeps
// one. The zero Queue is empty, and any goroutine may use it.
type Queue struct {
	mu     sync.Mutex
	events []Event
	next   int
}

// Push adds an event at the back.
func (q *Queue) Push(event Event) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.events = append(q.events, event)
}

// Pop takes the event at the front, or reports that there is none.
func (q *Queue) Pop() (Event, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.next == len(q.events) {
		return Event{}, false
	}
	event := q.events[q.next]
	q.next++
	if 2*q.next >= len(q.events) { // half is used up: move the rest to the front
		q.events, q.next = append(q.events[:0], q.events[q.next:]...), 0
	}
	return event, true
}

// Empty reports whether Pop would find nothing.
func (q *Queue) Empty() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.next == len(q.events)
}
