package app

import (
	"errors"
	"image"
	"time"

	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/trace"
)

// The exit codes of every Glassloop program.
const (
	ExitSuccess = 0
	ExitFailure = 1
	ExitUsage   = 2
)

// DefaultInterval is the time between frames until the game chooses another.
const DefaultInterval = time.Second / 60

// Env is what a host lends to an Application.
type Env struct {
	System platform.System
	Clock  platform.Clock
	Trace  *trace.Thread // of the thread that runs the engine; nil for none

	// Target is the platform that the game is told it runs on. Empty means the real one.
	Target Platform
	// Guard, if set, is called before each use of the director or a node, with
	// the object's name. A host with two threads checks there who is calling.
	Guard func(object string)
}

// An Engine is what a launch sets going: the director of chapter 03.
type Engine interface {
	// Close ends the engine, unless it has ended already, and reports what it leaked.
	Close() error
}

// An Application is one run of one game.
type Application struct {
	Env
	Engine Engine // nil until the launch makes it

	delegate   Delegate
	attrs      platform.ContextAttrs
	window     platform.Window
	interval   time.Duration
	launched   bool
	background bool
	failure    error
}

var constructor = trace.NewCall("Application.constructor",
	"The entry point makes the Application and gives it the game's delegate; nothing runs yet.")

// New makes an Application. Call Run, then Close.
func New(delegate Delegate, env Env) *Application {
	env.Trace.Mark(constructor)
	return &Application{Env: env, delegate: delegate, interval: DefaultInterval}
}

var run = trace.NewCall("Application.run",
	"The entry point gives control away here, and gets it back only when the game is over.")

// Run launches the game, runs the loop and returns the exit code. A host that
// owns the loop itself, as Android does, passes one that returns at once.
func (a *Application) Run(loop func() (code int)) (code int) {
	code = ExitFailure
	span := a.Trace.Enter(run)
	defer func() { span.Exit(trace.Int("code", code)) }()

	// The window is made during the launch, so its buffers are chosen first.
	a.initGLContextAttrs()
	if !a.Launch() {
		return ExitFailure
	}
	if code := loop(); a.failure == nil {
		return code
	}
	return ExitFailure
}

// Fail records an error that the program must report when it ends.
func (a *Application) Fail(err error) { a.failure = errors.Join(a.failure, err) }

var destructor = trace.NewCall("Application.destructor",
	"Whatever is still open is closed, so that even a failed launch leaves nothing behind.")

// Close frees all that the run has left, and returns whatever went wrong in it.
func (a *Application) Close() error {
	defer a.Trace.Enter(destructor).Exit()

	a.launched = false
	// The engine goes first: it frees its textures on the window's device.
	if a.Engine != nil {
		a.Fail(a.Engine.Close())
	}
	if a.window != nil {
		a.window.Close()
	}
	return a.failure
}

// OpenWindow opens the Application's one window, with the buffers that the
// delegate asked for. Games call view.Open, which calls this.
func (a *Application) OpenWindow(title string, size image.Point) (platform.Window, error) {
	if a.window != nil {
		return nil, errors.New("the window is open already: after a restart, keep the director's view")
	}
	spec := platform.WindowSpec{Title: title, Size: size, Context: a.attrs}
	// A host may give the window another size, but a mistake should show on every host.
	if err := spec.Check(); err != nil {
		return nil, err
	}
	window, err := a.System.Open(spec)
	if err != nil {
		return nil, err
	}
	a.window = window
	return window, nil
}

var setAnimationInterval = trace.NewCall("Application.setAnimationInterval",
	"The director passes the interval down, because it is the run loop that does the waiting.")

// SetAnimationInterval sets the time that the run loop leaves between frames.
// Games call the director's method of this name, which calls this.
func (a *Application) SetAnimationInterval(interval time.Duration) {
	defer a.Trace.Enter(setAnimationInterval, trace.Seconds("interval", interval)).Exit()

	a.interval = interval
}

// AnimationInterval returns the time that the run loop leaves between frames.
func (a *Application) AnimationInterval() time.Duration { return a.interval }
