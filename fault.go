package glassloop

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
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

// open returns the calls that the stack is still inside.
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

// passed returns the frame's file, and the lines from the top of its function to where it stands.
func passed(frame runtime.Frame) (file string, first, last int) {
	file, _, _ = strings.Cut(trace.Position(frame.File, 0), ":")
	if frame.Func == nil { // inlined, which a function that enters a call is too big to be
		return file, 1, 0
	}
	_, first = frame.Func.FileLine(frame.Entry)
	return file, first, frame.Line
}

// hasEntered reports whether the frame has passed the line that enters the call.
func hasEntered(frame runtime.Frame, call *trace.Call) bool {
	callFile, number, _ := strings.Cut(call.Source(), ":")
	line, _ := strconv.Atoi(number)
	file, first, last := passed(frame)
	return file == callFile && first <= line && line <= last
}

// Recovered turns a panic into an error that shows the game's line and the
// lifecycle calls that led there. Call it in the deferred function that
// recovered, on any thread: Go's stack is still that of the panic then.
func (s *Session) Recovered(value any) error {
	stack := slices.Collect(trace.CaptureStack().Frames())
	if i := slices.IndexFunc(stack, func(f runtime.Frame) bool { return f.Function == "runtime.gopanic" }); i >= 0 {
		stack = stack[i+1:]
	}
	// The engine reports a mistake by panicking with an error that explains itself.
	lines := []string{fmt.Sprint(value)}
	if err, explained := value.(error); !explained || errors.As(err, new(runtime.Error)) {
		lines[0] = "panic: " + lines[0]
	}
	if i := slices.IndexFunc(stack, trace.IsGame); i >= 0 && stack[i].Function != "main.main" {
		lines = append(lines, fmt.Sprintf("  at           %s, in %s", trace.Position(stack[i].File, stack[i].Line), path.Base(stack[i].Function)))
	}

	slices.Reverse(stack)
	heading, calls := "The calls that led there (with -trace FILE, also their subjects):", []string(nil)
	for _, call := range s.calls.open(stack) {
		heading = fmt.Sprintf("The calls that led there, on thread %s in frame %d:", call.Thread, call.Frame)
		calls = append(calls, callLine(call.Call.Name+" "+trace.Printable(call.Subject.Name), call.Call.Source()))
	}
	if calls == nil {
		calls = untracedCalls(stack)
	}
	if hidden := len(calls) - mostCalls; hidden > 1 {
		calls = slices.Replace(calls, mostCalls/2, mostCalls/2+hidden, fmt.Sprintf("  ... %d more ...", hidden))
	}
	if calls != nil {
		lines = append(append(lines, heading), calls...)
	}
	return errors.New(strings.Join(lines, "\n"))
}

// mostCalls keeps the message on one screen, however deep the tree of nodes.
const mostCalls = 24

// untracedCalls stands in for the trace when tracing is off. Keeping a list of
// open calls would tax every frame, so it reads the embedded source instead: a
// function on Go's stack has entered the calls that stand above its line.
func untracedCalls(stack []runtime.Frame) (calls []string) {
	for _, frame := range stack {
		file, first, last := passed(frame)
		text, err := fs.ReadFile(source, file)
		if err != nil || path.Dir(file) == "." { // outside the module, or this package, which enters nothing
			continue
		}
		lines := strings.Split(string(text), "\n")
		for n := first; n <= min(last, len(lines)); n++ {
			if call := openedBy(lines[n-1], lines[n:min(last, len(lines))]); call != "" {
				declared := regexp.MustCompile(`\b` + call + ` += trace\.NewCall\("([^"]+)"`)
				if name := declared.FindSubmatch(text); name != nil {
					calls = append(calls, callLine(string(name[1]), file+":"+strconv.Itoa(n)))
				}
			}
		}
	}
	return calls
}

// enterLine fits "defer t.Enter(call)" and "span := t.Enter(call)".
var enterLine = regexp.MustCompile(`^\s*(?:defer |(\w+)[\w, ]* :?= ).*?\.Enter(?:On)?\((\w+)[,)]`)

// openedBy returns the variable of the call that a line enters, unless a later one has left it.
func openedBy(line string, later []string) (call string) {
	match := enterLine.FindStringSubmatch(line)
	if match == nil {
		return ""
	}
	for i := 1; i < len(later); i++ {
		// An Exit that ends "if tracing {" is not on our way: we are in the else, which does the same untraced.
		if strings.HasPrefix(strings.TrimSpace(later[i-1]), match[1]+".Exit(") && strings.TrimSpace(later[i]) != "} else {" {
			return ""
		}
	}
	return match[2]
}

func callLine(name, where string) string { return fmt.Sprintf("  %-44s %s", name, where) }
