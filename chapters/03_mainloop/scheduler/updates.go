package scheduler

import (
	"cmp"
	"slices"
	"time"
)

// A group is the updates of one priority, oldest first.
type group struct {
	priority int
	entries  []*entry
}

type entry struct {
	target   *Target
	priority int
	wanted   int                    // the priority that it moves to after this tick
	callback func(dt time.Duration) // nil once dead
}

// StartUpdate calls callback on every tick. Lower priorities go first. A target
// has one update, so a second call replaces the first.
func (t *Target) StartUpdate(priority int, callback func(dt time.Duration)) {
	s := t.scheduler
	switch {
	case t.update != nil && s.ticking:
		// Moving it now could take it past the walk, and cost it this tick.
		t.update.callback, t.update.wanted = callback, priority
		s.moves = append(s.moves, t.update)
	case t.update != nil && t.update.priority == priority:
		t.update.callback = callback
	default:
		t.StopUpdate()
		t.update = &entry{target: t, priority: priority, callback: callback}
		i, found := s.findGroup(priority)
		if !found {
			s.groups = slices.Insert(s.groups, i, &group{priority: priority})
		}
		s.groups[i].entries = append(s.groups[i].entries, t.update)
	}
}

// StopUpdate drops the target's update, at once.
func (t *Target) StopUpdate() {
	if t.update != nil {
		t.update.callback, t.update = nil, nil
		t.scheduler.garbage = true
	}
}

func (s *Scheduler) findGroup(priority int) (int, bool) {
	return slices.BinarySearchFunc(s.groups, priority, func(g *group, p int) int { return cmp.Compare(g.priority, p) })
}

func (s *Scheduler) runUpdates(dt time.Duration) {
	for i := 0; i < len(s.groups); i++ {
		group := s.groups[i]
		s.runGroup(group, dt)
		if s.groups[i] != group { // a callback put a new group in front
			i, _ = s.findGroup(group.priority)
		}
	}
}

// runGroup also reaches updates that were added on the way, except by the last
// one: as in cocos2d-x, it looks for a successor before it calls.
func (s *Scheduler) runGroup(g *group, dt time.Duration) {
	for i, more := 0, true; more; i++ {
		more = i+1 < len(g.entries)
		entry := g.entries[i]
		if target := entry.target; entry.callback != nil && !target.paused && target.updated != s.ticks {
			target.updated = s.ticks
			entry.callback(dt)
		}
	}
}

// sweep does what had to wait until no list was being walked.
func (s *Scheduler) sweep() {
	for _, entry := range s.moves {
		if entry.callback != nil {
			entry.target.StartUpdate(entry.wanted, entry.callback)
		}
	}
	clear(s.moves)
	s.moves = s.moves[:0]
	if !s.garbage {
		return
	}
	s.garbage = false
	s.groups = slices.DeleteFunc(s.groups, func(g *group) bool {
		g.entries = slices.DeleteFunc(g.entries, func(e *entry) bool { return e.callback == nil })
		return len(g.entries) == 0
	})
	s.timed = slices.DeleteFunc(s.timed, (*timers).sweep)
}
