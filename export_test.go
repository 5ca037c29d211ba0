package glassloop

import (
	"context"
	"io"

	"github.com/glassloop/glassloop/platform/headless"
)

// Run is Play without the trace that Play keeps, and with streams and a Ctrl-C of the test's own.
func Run(ctx context.Context, program Program, stdin io.Reader, stdout, stderr io.Writer, args ...string) (code, openWindows int) {
	s := Session{Program: program, Options: Options{Headless: true}, stdin: stdin, stdout: stdout, Stderr: stderr}
	code = s.main(args, func() context.Context { return ctx })
	return code, s.System.(sizedSystem).System.(*headless.System).OpenWindows()
}
