package glthread

import "errors"

// Android has nothing like the calls in this file. They let a script or a
// test drive the GL thread as a debugger would, so that a run repeats exactly.

// Hold stops the GL thread between two passes, and returns once it has stopped.
// From then on the threads take turns: the GL thread runs only while the UI
// thread is blocked, in a handshake or in [View.Step].
func (v *View) Hold() {
	v.mustBeUI("Hold")
	m := &v.mail
	m.mu.Lock()
	defer m.mu.Unlock()
	m.held = true
	for m.busy {
		m.changed.Wait()
	}
}

// Release ends a [View.Hold], and lets the GL thread run freely.
func (v *View) Release() {
	m := &v.mail
	m.mu.Lock()
	defer m.mu.Unlock()
	m.held = false
	m.changed.Broadcast()
}

// Step waits for the GL thread to make so many passes, and returns how many
// frames it drew. It returns early if the thread falls asleep or ends.
func (v *View) Step(passes int) (frames int) {
	v.mustBeUI("Step")
	m := &v.mail
	m.mu.Lock()
	defer m.mu.Unlock()
	before := m.frames
	m.stepTo = m.passes + passes
	m.changed.Broadcast()
	for m.open && m.passes < m.stepTo && (m.busy || m.hasWork()) {
		m.changed.Wait()
	}
	m.stepTo = 0
	return m.frames - before
}

// Inspect calls look on a held GL thread, and waits for it. Unlike an event, it
// starts no pass and leaves no trace, so a script can take a picture without
// changing the run. look must not call the view.
func (v *View) Inspect(look func()) {
	v.mustBeUI("Inspect")
	m := &v.mail
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.held {
		panic(errors.New("View.Inspect: the GL thread is running: call Hold first"))
	}
	m.inspection = look
	m.changed.Broadcast()
	for m.open && m.inspection != nil {
		m.changed.Wait()
	}
	m.inspection = nil
}

func (m *mailbox) serveInspection() {
	if m.inspection != nil {
		m.inspection()
		m.inspection = nil
		m.changed.Broadcast()
	}
}
