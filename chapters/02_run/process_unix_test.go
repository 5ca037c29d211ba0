//go:build unix

package main

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// With this variable set, the test binary is the chapter's program.
const beProgram = "GLASSLOOP_TEST_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(beProgram) != "" {
		main()
	}
	m.Run()
}

func command(t *testing.T, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, os.Args[0], args...)
	cmd.Env = append(os.Environ(), beProgram+"=1")
	return cmd
}

// A process is the running program, with both of its outputs as one.
type process struct {
	*exec.Cmd
	output *bufio.Reader
}

func start(t *testing.T, args ...string) process {
	cmd := command(t, args...)
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	cmd.Stderr = cmd.Stdout
	require.NoError(t, cmd.Start())
	return process{cmd, bufio.NewReader(output)}
}

func (p process) await(t *testing.T, cue string) {
	t.Helper()
	for line := ""; !strings.Contains(line, cue); {
		var err error
		line, err = p.output.ReadString('\n')
		require.NoError(t, err, "it never printed %q", cue)
	}
}

// finish waits for exit code 0, and returns the rest of the output.
func (p process) finish(t *testing.T) string {
	t.Helper()
	rest, err := io.ReadAll(p.output)
	require.NoError(t, err)
	require.NoError(t, p.Wait(), "%s", rest)
	return string(rest)
}

func TestCtrlCEndsAComparisonWithNoHalfMeasuredRow(t *testing.T) {
	t.Parallel()
	p := start(t, "-compare", "-realtime")
	p.await(t, "CPU")
	require.NoError(t, p.Process.Signal(os.Interrupt))

	assert.Empty(t, strings.TrimSpace(p.finish(t)))
}
