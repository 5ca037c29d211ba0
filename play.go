package glassloop

import (
	"context"
	"image"
	"strings"

	"github.com/glassloop/glassloop/trace"
)

// A Result is all that came of a run.
type Result struct {
	trace.Log
	Code           int
	Stdout, Stderr string
	Picture        *image.RGBA // the last; nil if nothing was drawn
}

// Play runs a program headless, with these command-line arguments, and keeps
// every call. It claims nothing, so tests may call it side by side.
func Play(program Program, args ...string) Result {
	var stdout, stderr strings.Builder
	var memory trace.Memory
	s := Session{
		Program: program, Options: Options{Headless: true}, Sinks: []trace.Sink{&memory},
		stdin: strings.NewReader(""), stdout: &stdout, Stderr: &stderr,
	}
	s.Camera.On = true
	code := s.main(args, context.Background)
	picture, _ := s.Camera.Last() // nil stands for its error
	return Result{Log: memory.Log(), Code: code, Stdout: stdout.String(), Stderr: stderr.String(), Picture: picture}
}
