package glassloop

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/internal/script"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/trace"
)

// A Session is one run of a Program, as its Host sees it.
type Session struct {
	Program Program
	Options
	Context  context.Context // ends at Ctrl-C, or when nobody reads the output any more; nil in Prepare
	System   platform.System // its windows have the size that -size asks for
	Clock    platform.Clock  // the run's: a *platform.VirtualClock, or the real one
	Recorder *trace.Recorder // nil when nothing wants a trace
	Camera   script.Camera
	// Sinks also receive the trace. A host may add to them in Prepare.
	Sinks  []trace.Sink
	Stderr io.Writer

	stdin     io.Reader
	stdout    io.Writer
	outputs   outputs
	calls     lastCalls
	hint      bool // headless only because the build has no window
	lastFrame time.Duration
	stepped   time.Duration // how far StepClock has moved the clock in all
}

// main is a whole run. It calls listen for its context only once the script has
// been read, so that until then Ctrl-C ends a program that waits for its input.
func (s *Session) main(args []string, listen func() context.Context) int {
	steps, err := s.prepare(args)
	if errors.Is(err, flag.ErrHelp) {
		return app.ExitSuccess
	}
	if err != nil {
		s.complain(err)
		fmt.Fprintln(s.Stderr, "Run it with -h for help.")
		return app.ExitUsage
	}

	// Nothing is written until here, so a slip in the flags destroys no file.
	ctx, cancel := context.WithCancel(listen())
	defer cancel()
	s.Context = ctx
	if err := s.openOutputs(cancel); err != nil {
		s.complain(err)
		return app.ExitFailure
	}
	s.listKeys()
	code, err := s.run(steps)
	if s.hint && err == nil && !s.quiet {
		s.Printf("%s\n", windowHint)
	}
	if err = s.outputs.close(err); err != nil {
		s.complain(err)
		return max(code, app.ExitFailure)
	}
	return code
}

func (s *Session) complain(err error) { fmt.Fprintf(s.Stderr, "%s: %v\n", s.Program.name(), err) }

func (s *Session) run(steps Script) (code int, err error) {
	defer func() {
		if value := recover(); value != nil {
			code, err = app.ExitFailure, s.Recovered(value)
		}
	}()
	return s.Program.Host.Run(s, steps)
}

// prepare does all that can be bad usage.
func (s *Session) prepare(args []string) (Script, error) {
	p := &s.Program
	if p.Host == nil {
		p.Host = &Desktop{}
	}
	flags := flag.NewFlagSet(p.name(), flag.ContinueOnError)
	s.declare(flags)
	p.Host.Flags(flags)
	if p.Flags != nil {
		p.Flags(flags)
	}
	err := s.parse(flags, args)
	help := errors.Is(err, flag.ErrHelp)
	if err != nil && !help {
		return Script{}, err
	}
	if p.Setup != nil {
		if err := p.Setup(p, &s.Options); err != nil {
			return Script{}, err
		}
	}
	if _, err := s.consoleOptions().Filter(); err != nil {
		return Script{}, fmt.Errorf("-only: %w", err)
	}
	if err := s.chooseBackend(); err != nil {
		return Script{}, err
	}
	verbs, err := p.Host.Prepare(s)
	if err != nil {
		return Script{}, err
	}
	if help {
		p.printHelp(s.stdout, flags, verbs)
		return Script{}, flag.ErrHelp
	}
	return s.readScript(verbs)
}

func (s *Session) readScript(verbs []Verb) (result Script, err error) {
	name, text := "-do", io.Reader(strings.NewReader(s.do))
	switch {
	case s.scriptFile == "-":
		name, text = "standard input", s.stdin
	case s.scriptFile != "":
		file, err := os.Open(s.scriptFile)
		if err != nil {
			return result, err
		}
		defer file.Close() //nolint:errcheck // only read
		name, text = s.scriptFile, file
	case !s.scripted && s.Headless:
		name, text = "the program's story", strings.NewReader(cmp.Or(s.Program.Story, "frames 60"))
	}
	if result.Steps, err = script.Parse(name, text, verbs); err != nil {
		return result, err
	}
	if err := script.CheckLength(result.Steps, cmp.Or(s.DT, app.DefaultInterval)); err != nil {
		return result, err
	}
	s.Camera.On = s.Camera.On || hasShot(result.Steps)

	result.Keys = map[platform.Key][]script.Step{}
	for _, binding := range s.Program.Keys {
		if result.Keys[binding.Key], err = script.Parse("key "+string(binding.Key), strings.NewReader(binding.Steps), verbs); err != nil {
			return result, err
		}
		s.Camera.On = s.Camera.On || !s.Headless && hasShot(result.Keys[binding.Key])
	}
	return result, nil
}

func hasShot(steps []script.Step) bool {
	return slices.ContainsFunc(steps, func(step script.Step) bool { return step.Verb == "shot" })
}

func (s *Session) listKeys() {
	if s.Headless || s.quiet || len(s.Program.Keys) == 0 {
		return
	}
	var keys []string
	for _, binding := range s.Program.Keys {
		keys = append(keys, fmt.Sprintf("[%s] %s", binding.Key, binding.Steps))
	}
	s.Printf("Keys: %s\n", strings.Join(keys, "  "))
}

// Virtual reports whether the run's clock is virtual.
func (s *Session) Virtual() bool {
	_, virtual := s.Clock.(*platform.VirtualClock)
	return virtual
}

// StepClock moves a virtual clock on to the next frame: -dt after the last one
// or, without that flag, interval. If a stall has taken it further, it stays.
func (s *Session) StepClock(interval time.Duration) {
	if s.Virtual() {
		step := max(s.lastFrame+cmp.Or(s.DT, interval)-s.Clock.Now(), 0)
		s.Clock.Sleep(step)
		s.lastFrame, s.stepped = s.Clock.Now(), s.stepped+step
	}
}

// NewDriver returns a driver for a desktop window. Its Verbs are for Prepare; Drive is for Run.
func (s *Session) NewDriver() *script.Driver {
	return &script.Driver{Clock: s.Clock, Camera: &s.Camera, CloseAtEnd: s.Headless}
}

var errLeftOpen = errors.New(`the script has ended, and the window stays open; a last step "close" would close it`)

// Drive has driver play the script while run runs the program, and sees that its window is closed.
func (s *Session) Drive(driver *script.Driver, t *trace.Thread, steps Script, run func() error) error {
	driver.Context, driver.Trace, driver.Script = s.Context, t, steps
	if s.scripted {
		driver.LeftOpen = func() { s.notify(errLeftOpen) }
	}
	defer driver.CloseWindow()

	if err := run(); err != nil {
		return errors.Join(driver.Err(), err)
	}
	unplayed, err := driver.Finish()
	if unplayed != nil && s.scripted {
		s.notify(unplayed.Blame(errors.New("the program ended before this step")))
	}
	return err
}
