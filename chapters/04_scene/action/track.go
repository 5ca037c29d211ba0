package action

import (
	"slices"
	"time"
)

// A Track holds the running actions of one target.
type Track struct {
	manager *Manager
	target  Target
	actions []*Running // in the order started; those that are done await a sweep
	slot    int        // its index in manager.tracks, or noSlot
	live    int32      // how many actions are not done

	paused, ticking             bool
	beforeFadeIn, beforeFadeOut uint8
}

const noSlot = -1

// NewTrack returns an empty track for target. Make one for each target.
func (m *Manager) NewTrack(target Target) *Track {
	return &Track{manager: m, target: target, slot: noSlot, beforeFadeOut: 255}
}

// Run starts a from the target's present state. Nothing changes until the next tick.
func (t *Track) Run(a Action) *Running {
	mustExist("Track.Run", a)
	r := &Running{track: t, root: a.newPlayer(), chain: t.manager.chain}
	r.root.begin(t)
	if t.slot == noSlot {
		t.manager.join(t)
	}
	t.actions = append(t.actions, r)
	t.live++
	return r
}

// StopAll stops every action of the track, as [Running.Stop] does.
func (t *Track) StopAll() {
	for _, r := range t.actions {
		r.finish()
	}
	t.sweep()
}

// SetPaused stops or starts the clocks of the track's actions, later ones too.
func (t *Track) SetPaused(paused bool) { t.paused = paused }

// Len returns how many actions are running or paused.
func (t *Track) Len() int { return int(t.live) }

func (t *Track) tick(dt time.Duration) {
	t.ticking = true
	for i := 0; i < len(t.actions) && !t.paused; i++ { // callbacks may append, or pause
		r := t.actions[i]
		if dt < r.left {
			// Nearly every tick stays inside the part that the last one reached.
			r.left -= dt
			r.part.seek(r, r.partEnd-r.left)
			if r.done {
				r.finish()
			}
		} else if !r.done {
			r.step(dt)
		}
	}
	t.ticking = false
	if int(t.live) < len(t.actions) {
		t.sweep()
	}
}

// sweep forgets the actions that are done, and the target too if that was all
// of them. It waits while the track ticks, so no callback can pull the list or
// the node from under the action that called it. It also waits until half are
// done, so that each removal costs the same however many actions there are.
func (t *Track) sweep() {
	if t.ticking || 2*int(t.live) > len(t.actions) {
		return
	}
	t.actions = slices.DeleteFunc(t.actions, (*Running).Done)
	if t.live == 0 && t.slot != noSlot {
		t.manager.leave(t)
	}
}
