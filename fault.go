package glassloop

import (
	"errors"
	"fmt"
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/glassloop/glassloop/trace"
)

// lastCalls is a Sink that keeps, for each thread, the last call entered and
// those around it. Exits are no use here: a panic runs the deferred ones, so
// by the time that it is recovered, every call looks finished.
type lastCalls struct {
	mu      sync.Mutex
	threads map[string]*[]trace.Record
}

func (c *lastCalls) Write(record *trace.Record) {
	if record.Phase != trace.Enter {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	calls := c.threads[record.Thread]
	if calls == nil {
		if calls = new([]trace.Record); c.threads == nil {
			c.threads = map[string]*[]trace.Record{}
		}
		c.threads[record.Thread] = calls
	}
	*calls = append((*calls)[:min(record.Depth, len(*calls))], *record)
}

// open returns the calls that the stack is still inside, and their thread.
func (c *lastCalls) open(stack []runtime.Frame) (best []trace.Record) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, calls := range c.threads {
		n := 0
		for _, frame := range stack {
			// One function may have entered two calls, but not the same one twice.
			for first := n; n < len(*calls) && hasEntered(frame, (*calls)[n].Call) &&
				(n == first || (*calls)[n].Call != (*calls)[first].Call); {
				n++
			}
		}
		if n > len(best) {
			best = slices.Clone((*calls)[:n])
		}
	}
	return best
}

// hasEntered reports whether the call's line is in this frame's function, above where it stands.
func hasEntered(frame runtime.Frame, call *trace.Call) bool {
	file, number, _ := strings.Cut(call.Source(), ":")
	line, _ := strconv.Atoi(number)
	if frame.Func == nil || !strings.HasPrefix(trace.Position(frame.File, 0), file+":") {
		return false
	}
	_, top := frame.Func.FileLine(frame.Entry)
	return top <= line && line <= frame.Line
}

// Recovered turns a panic into an error that shows the game's line and the
// lifecycle calls that led there. Call it in the deferred function that
// recovered, on any thread: Go's stack is still that of the panic then.
func (s *Session) Recovered(value any) error {
	stack := slices.Collect(trace.CaptureStack().Frames())
	if i := slices.IndexFunc(stack, func(f runtime.Frame) bool { return f.Function == "runtime.gopanic" }); i >= 0 {
		stack = stack[i+1:]
	}
	lines := []string{fmt.Sprint(value)}
	if _, ours := value.(error); !ours || errors.As(value.(error), new(runtime.Error)) {
		lines[0] = "panic: " + lines[0]
	}
	if i := slices.IndexFunc(stack, trace.IsGame); i >= 0 && stack[i].Function != "main.main" {
		lines = append(lines, fmt.Sprintf("  at           %s, in %s", trace.Position(stack[i].File, stack[i].Line), path.Base(stack[i].Function)))
	}

	slices.Reverse(stack)
	if calls := s.calls.open(stack); len(calls) > 0 {
		last := calls[len(calls)-1]
		lines = append(lines, fmt.Sprintf("The calls that led there, on thread %s in frame %d:", last.Thread, last.Frame))
		for _, call := range calls {
			lines = append(lines, callLine(call.Call.Name+" "+trace.Printable(call.Subject.Name), call.Call.Source()))
		}
	} else {
		lines = append(lines, "The engine's calls that led there (with -trace FILE, also their subjects):")
		lines = append(lines, engineCalls(stack)...)
	}
	return errors.New(strings.Join(lines, "\n"))
}

// engineCalls stands in for the trace when tracing is off.
func engineCalls(stack []runtime.Frame) (lines []string) {
	plain := strings.NewReplacer("(*", "", ")", "")
	for _, frame := range stack {
		if where := trace.Position(frame.File, frame.Line); strings.HasPrefix(where, "chapters/") {
			_, name, _ := strings.Cut(path.Base(frame.Function), ".")
			lines = append(lines, callLine(plain.Replace(name), where))
		}
	}
	return lines
}

func callLine(name, where string) string { return fmt.Sprintf("  %-44s %s", name, where) }
