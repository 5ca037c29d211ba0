package glassloop

import (
	"errors"
	"flag"
	"time"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/02_run/runloop"
	"github.com/glassloop/glassloop/chapters/03_mainloop/director"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
	"github.com/glassloop/glassloop/internal/script"
	"github.com/glassloop/glassloop/platform"
)

// Desktop is the host of chapters 01 to 04: the game's own thread runs the loop.
type Desktop struct {
	// Loop, if set, is used in place of the one that -loop names.
	Loop runloop.Loop
	// Verbs are more steps for scripts. They reach the game through Stage.
	Verbs []Verb

	session  *Session
	loopName string
	driver   *script.Driver
	app      *app.Application
}

// DesktopKeys returns the keys of chapters 01 to 04.
func DesktopKeys() []KeyBinding {
	return []KeyBinding{
		{"p", "pause"}, {"r", "resume"}, {"s", "stop"}, {"g", "start"},
		{"l", "stall 1"}, {"m", "minimize"}, {"n", "restart"}, {"e", "end"},
	}
}

// Flags declares -loop.
func (h *Desktop) Flags(flags *flag.FlagSet) {
	var names []string
	for _, choice := range runloop.Choices() {
		names = append(names, choice.Name)
	}
	h.loopName = "deadline"
	Choose(flags, "loop", "the run loop", &h.loopName, names...)
}

// Stage returns the stage of the running game.
func (h *Desktop) Stage() *scene.Stage { return scene.StageOf(h.app) }

var errNoDelegate = errors.New("the Program has no Delegate: give it a glassloop.Game")

// Prepare returns the steps of a desktop program.
func (h *Desktop) Prepare(s *Session) ([]Verb, error) {
	if s.Program.Delegate == nil {
		return nil, errNoDelegate
	}
	h.session, h.driver = s, s.NewDriver()
	h.driver.Pumped = h.loopName == "2.2"
	direct := func(name, help string, call func(*director.Director)) Verb {
		return script.Simple(name, help, func() { call(director.Of(h.app)) })
	}
	return append(append(h.driver.Verbs(),
		direct("pause", "stop the game's time, but go on drawing", (*director.Director).Pause),
		direct("resume", "undo pause", (*director.Director).Resume),
		direct("stop", "stop updating and drawing", (*director.Director).StopAnimation),
		direct("start", "undo stop", (*director.Director).StartAnimation),
		direct("end", "call Director.end", (*director.Director).End),
		direct("restart", "call Director.restart", (*director.Director).Restart),
		Verb{Usage: "stall SECONDS", Help: "hold the thread up, as a slow frame would", Do: h.stall},
	), h.Verbs...), nil
}

func (h *Desktop) stall(args Args) error {
	s := h.session
	// In slices, so that Ctrl-C is heard.
	for end := s.Clock.Now() + args.Duration(0); s.Clock.Now() < end && s.Context.Err() == nil; {
		s.Clock.Sleep(min(end-s.Clock.Now(), 100*time.Millisecond))
	}
	return nil
}

// Run is the body of WinMain: make the Application, run it, close it.
func (h *Desktop) Run(s *Session, steps Script) (code int, err error) {
	main := s.Recorder.Thread("main")
	err = s.Drive(h.driver, main, steps, func() error {
		h.app = app.New(s.Program.Delegate, app.Env{System: h.driver.System(s.System), Clock: s.Clock, Trace: main})
		code = h.app.Run(h.loop)
		return h.app.Close()
	})
	return code, err
}

func (h *Desktop) loop() int {
	d := director.Of(h.app)
	if d.View() == nil {
		h.app.Fail(errors.New("the launch gave the director no view: call view.Open and SetView in DidFinishLaunching"))
		return app.ExitFailure
	}
	h.driver.Ending = d.Ending
	// Three of the loops draw before they poll, and a script may have steps before its first frame.
	if h.driver.Start() && !h.driver.Pumped {
		d.View().PollEvents()
	}
	loop := h.Loop
	for _, choice := range runloop.Choices() {
		if loop == nil && choice.Name == h.loopName {
			loop = choice.Loop
		}
	}
	return loop(&runloop.Host{App: h.app, Engine: scriptedEngine{d, h}, View: d.View(), Clock: h.pacingClock()})
}

// pacingClock is what the loop waits on. In a virtual run that is a model of
// its own, so that the game sees the same dt under every loop.
func (h *Desktop) pacingClock() platform.Clock {
	switch s := h.session; {
	case !s.Virtual():
		return s.Clock
	case s.Headless:
		return &pacingTimer{SimulatedTimer: runloop.SimulatedTimer{Tick: time.Millisecond}, session: s}
	default:
		return platform.NewRealClock()
	}
}

// A pacingTimer also feels the time that a script spends between frames, stalled or minimised.
type pacingTimer struct {
	runloop.SimulatedTimer
	session *Session
	felt    time.Duration
}

func (t *pacingTimer) Now() time.Duration {
	if between := t.session.Clock.Now() - t.session.stepped; between > t.felt {
		t.Elapsed.Sleep(between - t.felt)
		t.felt = between
	}
	return t.SimulatedTimer.Now()
}

// scriptedEngine is the director, with the virtual clock and the script told of each pass.
type scriptedEngine struct {
	*director.Director
	host *Desktop
}

func (e scriptedEngine) MainLoop() {
	h := e.host
	h.session.StepClock(h.app.AnimationInterval())
	h.driver.BeginFrame()
	e.Director.MainLoop()
	h.driver.EndFrame()
	if e.Ended() {
		h.driver.Stop()
	}
}
