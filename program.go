package glassloop

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/internal/script"
	"github.com/glassloop/glassloop/platform"
)

// A Program is a game, and how to present it on the command line. Only Delegate is needed.
type Program struct {
	Name     string // for messages and the trace's header; default: the binary's
	About    string // a sentence or two for -h
	Delegate app.Delegate
	Host     Host // default: a Desktop

	// Show lists the calls that the console prints by default, as trace.NewFilter
	// takes them. With none, the program is quiet and untraced unless asked.
	Show []string
	// Story is the script of a headless run that is given none. Default: a second of frames.
	Story string
	// Keys are the keys that play steps in a window.
	Keys []KeyBinding

	// Flags declares flags of the program's own.
	Flags func(*flag.FlagSet)
	// Setup is called once the flags are read, and may change the program and the
	// options to suit them. Its error is bad usage.
	Setup func(*Program, *Options) error
}

// A KeyBinding makes a key play some steps.
type KeyBinding struct {
	Key   platform.Key
	Steps string
}

// A Host owns the loop that drives a game: the desktop, Android or the Direct3D framework.
type Host interface {
	// Flags declares the host's own flags.
	Flags(*flag.FlagSet)
	// Prepare returns the steps that scripts may use. It must open nothing, and
	// the session has no Recorder yet. Its error is bad usage.
	Prepare(*Session) ([]Verb, error)
	// Run runs the game to its end. With an error, the exit code is at least 1.
	Run(*Session, Script) (code int, err error)
}

// The types of scripts, for hosts and programs that add steps.
type (
	// A Verb is one form of a step, such as "wait SECONDS", and what it does.
	Verb = script.Verb
	// Args are the arguments of a step.
	Args = script.Args
	// A Script is the steps of one run.
	Script = script.Script
)

// Main is the entry point, the WinMain of every Glassloop program. It does not return.
func Main(program Program) { os.Exit(winMain(program)) }

func winMain(program Program) int {
	free, err := app.Claim(program.name())
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return app.ExitFailure
	}
	defer free()

	session := Session{Program: program, stdin: os.Stdin, stdout: os.Stdout, Stderr: os.Stderr}
	return session.main(os.Args[1:], untilInterrupted)
}

// untilInterrupted returns a context that ends at the first Ctrl-C. A second one kills the program.
func untilInterrupted() context.Context {
	// A closed pipe should be an error from Write, not a death with the trace unwritten.
	signal.Ignore(syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx
}
