// Package answer is the exercise safe_scheduler. README.md has the task.
package answer

// A Scheduler calls updates, once a tick.
type Scheduler struct {
}

// Add schedules an update, until remove is called.
func (s *Scheduler) Add(priority int, update func()) (remove func()) {
	return func() {}
}

// Tick calls the updates.
func (s *Scheduler) Tick() {
}
