package script

import (
	"context"
	"errors"
	"image"
	"time"

	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/trace"
)

// A Script is the steps of one run, and the steps that keys stand for.
type Script struct {
	Steps []Step
	Keys  map[platform.Key][]Step
}

// A Driver plays a script on a desktop window. It wraps the window, and plays a
// step whenever the program finds the queue empty between two frames. So a
// step's input arrives as real input does, and no run loop knows of scripts.
type Driver struct {
	Context context.Context // its end, at Ctrl-C, closes the window
	Clock   platform.Clock
	Camera  *Camera
	Trace   *trace.Thread
	Script
	CloseAtEnd bool // close the window when the steps run out
	Pumped     bool // a message pump reads the window
	// LeftOpen, if set, is called once if they run out and nothing closes it.
	LeftOpen func()
	// Ending, if set, reports whether the program is on its way out without being closed.
	Ending func() bool

	window  platform.Window
	release func() bool
	pressed []Step // of keys, which go before the script's own
	current Step
	failure error
	stopped bool
	closing bool
	keyDown bool // the last event taken was a key press

	inFrame    bool
	frames     int
	untilFrame int
	untilTime  time.Duration
}

// Verbs returns the steps that every desktop program has.
func (d *Driver) Verbs() []Verb {
	verbs := []Verb{
		{"frames N", "let N frames happen", func(a Args) error {
			d.untilFrame = d.frames + a.Int(0)
			return nil
		}},
		{"wait SECONDS", "let time pass", func(a Args) error {
			// Sixty steps of a sixtieth fall a few nanoseconds short of a second.
			d.untilTime = d.Clock.Now() + a.Duration(0) - a.Duration(0)/1e7
			return nil
		}},
		d.Camera.Verb(),
	}
	verbs = append(verbs, inputVerbs(func(event platform.Event) { d.window.Post(event) })...)
	return append(verbs,
		Verb{"resize W H", "resize the window", func(a Args) error {
			d.window.Resize(image.Pt(a.Int(0), a.Int(1)))
			return nil
		}},
		Simple("minimize", "minimise the window", func() { d.window.Minimize() }),
		Simple("restore", "bring it back", func() { d.window.Restore() }),
		Simple("close", "click the window's close box", d.close),
	)
}

// BeginFrame holds steps back until EndFrame.
func (d *Driver) BeginFrame() { d.inFrame = true }

// EndFrame says that a frame is over.
func (d *Driver) EndFrame() {
	d.inFrame = false
	d.frames++
}

// Start is for a loop that draws before it first polls. It starts the script's
// opening wait, and reports whether there is none, so that the host should poll now.
func (d *Driver) Start() (poll bool) {
	for len(d.Steps) > 0 && (d.Steps[0].Verb == "frames" || d.Steps[0].Verb == "wait") && d.advance() {
		continue
	}
	return !d.Holding() && (len(d.Steps) > 0 || d.CloseAtEnd)
}

// Holding reports whether the script is waiting, for frames or for time to pass.
func (d *Driver) Holding() bool { return d.frames < d.untilFrame || d.Clock.Now() < d.untilTime }

// Fail stops the script with an error in its current step, and closes the window.
func (d *Driver) Fail(err error) { d.fail(d.current.Blame(err)) }

func (d *Driver) fail(err error) {
	d.failure, d.stopped = err, true
	d.close()
}

// Stop says that the program has ended, so that no more steps are played.
func (d *Driver) Stop() { d.stopped = true }

// Err returns the error of the step that stopped the script, if one did.
func (d *Driver) Err() error { return d.failure }

// Finish takes the shots that the program's end left over. It returns the first
// other step that went unplayed, if that would have done anything, and the script's error.
func (d *Driver) Finish() (unplayed *Step, err error) {
	if d.failure != nil || d.Context.Err() != nil {
		return nil, d.failure
	}
	for _, step := range d.Steps {
		switch step.Verb {
		case "frames", "wait", "close":
		case "shot":
			if err := step.Play(nil); err != nil {
				return nil, err
			}
		default:
			return &step, nil
		}
	}
	return nil, nil
}

// WaitingForFrames reports whether the current step is a frames that has not been met.
func (d *Driver) WaitingForFrames() bool { return !d.stopped && d.frames < d.untilFrame }

func (d *Driver) close() {
	d.closing = true
	d.window.Post(platform.Event{Kind: platform.CloseRequested})
}

// advance plays one step if one is due, and reports whether it did.
func (d *Driver) advance() bool {
	var step Step
	switch {
	case d.inFrame || d.stopped || d.Context.Err() != nil:
		return false
	case len(d.pressed) > 0:
		step, d.pressed = d.pressed[0], d.pressed[1:]
	case d.Holding():
		return false
	case len(d.Steps) > 0:
		d.current, d.Steps = d.Steps[0], d.Steps[1:]
		step = d.current
	default:
		return d.runOut()
	}
	if err := step.Play(d.Trace); err != nil {
		d.fail(err)
	}
	return true
}

// runOut does what is due when no step is left, and reports whether that posted an event.
func (d *Driver) runOut() bool {
	switch {
	case d.closing || d.Ending != nil && d.Ending():
	case d.CloseAtEnd:
		d.stopped = true
		d.close()
		return true
	case d.LeftOpen != nil:
		d.LeftOpen()
		d.LeftOpen = nil
	}
	return false
}

var errNoFrames = errors.New(`no frame will come while the program is minimised or paused; use "wait SECONDS" to let time pass`)

// wait stands in for the window's Wait, which must not block while a step is due.
func (d *Driver) wait(limit time.Duration) {
	left := d.untilTime - d.Clock.Now()
	_, virtual := d.Clock.(*platform.VirtualClock)
	switch {
	case d.stopped || d.Context.Err() != nil:
		d.window.Wait(limit)
	case d.WaitingForFrames() && limit == platform.Forever:
		d.Fail(errNoFrames)
	case left > 0:
		if limit != platform.Forever {
			left = min(left, limit)
		}
		if virtual {
			d.Clock.Sleep(left)
		} else {
			d.window.Wait(left)
		}
	case d.WaitingForFrames() || len(d.Steps)+len(d.pressed) == 0 && !d.CloseAtEnd:
		d.window.Wait(limit)
	}
}
