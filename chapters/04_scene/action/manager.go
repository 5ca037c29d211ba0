package action

import (
	"fmt"
	"time"

	"github.com/glassloop/glassloop/trace"
)

// A Manager ticks every running action of one engine.
type Manager struct {
	trace *trace.Thread
	// The tracks that have actions, in the order in which they got their first.
	// One that leaves makes a nil hole, so leaving is cheap and is safe in the
	// middle of Update.
	tracks []*Track
	holes  int
	// How many first ticks, each started by the one before, led to this one.
	chain uint8
}

// NewManager returns a manager with nothing to do. t may be nil.
func NewManager(t *trace.Thread) *Manager { return &Manager{trace: t} }

var update = trace.NewCall("ActionManager.update",
	"Actions move before any node's update runs, so game code sees this frame's positions.")

// Update moves every action that is not paused on by dt. An action that a
// callback starts gets its first tick now, unless its node's turn has passed.
func (m *Manager) Update(dt time.Duration) {
	defer m.trace.Enter(update, trace.Seconds("dt", dt)).Exit()
	if dt < 0 {
		refuse("Manager.Update", fmt.Sprint("the time step ", dt), "Time cannot run backwards")
	}

	for i := 0; i < len(m.tracks); i++ { // callbacks may append
		t := m.tracks[i]
		if t == nil {
			continue
		}
		if !t.paused {
			t.tick(dt)
		}
		// A node that only its actions keep alive will never be seen again.
		if t.slot == i && t.target.RefCount() == 1 {
			t.StopAll()
		}
	}
	if m.holes > 0 {
		m.closeHoles()
	}
}

// Clear stops every action.
func (m *Manager) Clear() {
	for i := 0; i < len(m.tracks); i++ { // destructors may append
		if t := m.tracks[i]; t != nil {
			t.StopAll()
		}
	}
}

func (m *Manager) join(t *Track) {
	t.target.Retain()
	t.slot = len(m.tracks)
	m.tracks = append(m.tracks, t)
}

func (m *Manager) leave(t *Track) {
	m.tracks[t.slot], t.slot = nil, noSlot
	m.holes++
	t.target.Release() // last, because it may destroy the node
}

func (m *Manager) closeHoles() {
	kept := m.tracks[:0]
	for _, t := range m.tracks {
		if t != nil {
			t.slot = len(kept)
			kept = append(kept, t)
		}
	}
	clear(m.tracks[len(kept):])
	m.tracks, m.holes = kept, 0
}
