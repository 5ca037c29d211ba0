package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/trace"
)

// lines are a run, spelt as the recordings spell one: "gl EGL10.eglDestroySurface surface=1".
// A pattern is some words, and matches a line that contains each.
type lines []string

// spell writes a trace as lines. A call's results join its first line, and a
// call on the ui thread gets a second one, "phase=return".
func spell(log trace.Log) lines {
	var out lines
	open := map[string][]int{}
	context := "none"
	for _, r := range log {
		var args strings.Builder
		if r.Call.Name == "EGL10.eglMakeCurrent" && r.Phase == trace.Enter {
			context = r.Args.Get("context").Value()
		}
		// The delegate knows nothing of EGL, so its context is the one last made current.
		if strings.HasPrefix(r.Call.Name, "AppDelegate.") && r.Phase == trace.Enter {
			args.WriteString(" context=" + context)
		}
		for _, arg := range r.Args {
			if arg.Key != "waited" && arg.Key != "version" && arg.Key != "ok" { // ours alone
				args.WriteString(" " + arg.Key + "=" + arg.Value())
			}
		}
		head, stack := r.Thread+" "+r.Call.Name, open[r.Thread]
		if r.Phase == trace.Exit {
			out[stack[len(stack)-1]] += args.String()
			open[r.Thread] = stack[:len(stack)-1]
			if r.Thread == "ui" {
				out = append(out, head+" phase=return")
			}
			continue
		}
		if r.Phase == trace.Enter {
			open[r.Thread] = append(stack, len(out))
		}
		if r.Subject.Name != "" {
			head += " name=" + r.Subject.Name
		}
		out = append(out, strings.Replace(head, "GLThread.runEvent", "Runnable.run", 1)+args.String())
	}
	return out
}

func matches(line, pattern string) bool {
	for word := range strings.FieldsSeq(pattern) {
		if !strings.Contains(line, word) {
			return false
		}
	}
	return true
}

func matchesAny(line string, patterns []string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return matches(line, pattern) })
}

// only keeps the lines that match any of the patterns.
func (l lines) only(patterns ...string) lines {
	return slices.DeleteFunc(slices.Clone(l), func(line string) bool { return !matchesAny(line, patterns) })
}

func (l lines) without(patterns ...string) lines {
	return slices.DeleteFunc(slices.Clone(l), func(line string) bool { return matchesAny(line, patterns) })
}

// folded keeps one of each run of identical frames, as the recordings do.
func (l lines) folded() lines {
	var out, last lines
	for len(l) > 0 {
		n := 1
		if matches(l[0], "onDrawFrame") {
			n += max(slices.IndexFunc(l, func(line string) bool { return matches(line, "eglSwapBuffers") }), 0)
		}
		if n == 1 || !slices.Equal(l[:n], last) {
			out = append(out, l[:n]...)
		}
		last, l = l[:n], l[n:]
	}
	return out
}

// A stretch is part of a run, to make assertions about.
type stretch struct {
	t *testing.T
	lines
}

func (s stretch) String() string { return strings.Join(s.folded(), "\n") }

func (s stretch) find(pattern string) int {
	s.t.Helper()
	i := slices.IndexFunc(s.lines, func(line string) bool { return matches(line, pattern) })
	require.GreaterOrEqual(s.t, i, 0, "no %q in\n%s", pattern, s)
	return i
}

// after returns what follows the patterns, which must come in this order.
func (s stretch) after(patterns ...string) stretch {
	s.t.Helper()
	for _, pattern := range patterns {
		s.lines = s.lines[s.find(pattern)+1:]
	}
	return s
}

// before returns what precedes the first match, which must exist.
func (s stretch) before(pattern string) stretch {
	s.t.Helper()
	return stretch{s.t, s.lines[:s.find(pattern)]}
}

// during returns what happened while the ui thread was inside its next such call.
func (s stretch) during(call string) stretch {
	s.t.Helper()
	return s.after("ui " + call).before(call + " phase=return")
}

func (s stretch) inOrder(patterns ...string) stretch {
	s.t.Helper()
	s.after(patterns...)
	return s
}

func (s stretch) count(want int, patterns ...string) stretch {
	s.t.Helper()
	for _, pattern := range patterns {
		require.Len(s.t, s.only(pattern), want, "%q in\n%s", pattern, s)
	}
	return s
}

func (s stretch) never(patterns ...string) stretch {
	s.t.Helper()
	return s.count(0, patterns...)
}

// quiet asserts that the GL thread makes none of the calls that the recordings list.
func (s stretch) quiet() {
	s.t.Helper()
	s.never("EGL10.", "Renderer.", "Runnable.", "Log.")
}
