// Package answer is the exercise handshake. README.md has the task.
package answer

// A Screen is the window to draw in. Each of its calls may take a long time.
type Screen interface {
	Acquire()
	// Draw draws one frame. It is allowed only between Acquire and Release.
	Draw(width int) error
	Release()
}

// A Thread is what the GL thread and the UI thread share.
type Thread struct{}

// NewThread returns a Thread that is not paused.
func NewThread(screen Screen, width int) *Thread { return &Thread{} }

// Run is called once, on the GL thread, which ends when it returns.
func (t *Thread) Run() {}

// Resize sets the width of later frames.
func (t *Thread) Resize(width int) {}

// Pause stops the frames, and waits until the screen has been released.
func (t *Thread) Pause() {}

// Resume starts them again, and waits for the first.
func (t *Thread) Resume() {}

// Exit ends the GL thread, and waits for that.
func (t *Thread) Exit() {}
