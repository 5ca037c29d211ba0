package diff

import (
	"fmt"
	"strings"

	"github.com/glassloop/glassloop/trace"
)

// How much of a thread's differences is printed.
const (
	context     = 3  // shared calls on each side of a difference
	longestSide = 12 // calls in a row that only one run makes
	mostPlaces  = 8
)

func (p pair) report(page *strings.Builder) {
	a, b := p.a.calls, p.b.calls
	shared := sharedStart(a, b)
	fmt.Fprintf(page, "\n%s\n- %s\n+ %s\n\n", p.title(shared), locate(a[shared:]), locate(b[shared:]))

	listShared(page, a[:shared], 0, context)
	for range mostPlaces {
		a, b = a[shared:], b[shared:]
		skipA, skipB := rejoin(a, b)
		listOwn(page, "-", a[:skipA])
		listOwn(page, "+", b[:skipB])
		a, b = a[skipA:], b[skipB:]

		if shared = sharedStart(a, b); shared == max(len(a), len(b)) {
			listShared(page, a, context, 0)
			return
		}
		listShared(page, a[:shared], context, context)
	}
	page.WriteString("  (more differences follow; -only narrows the comparison)\n")
}

func (p pair) title(shared int) string {
	a, b := trace.Printable(p.a.name), trace.Printable(p.b.name)
	switch {
	case a == "" || b == "":
		return fmt.Sprintf("Only one run has calls on thread %s:", a+b)
	case a != b:
		a += " and thread " + b
	}
	return fmt.Sprintf("On thread %s, the runs part at call %d:", a, shared+1)
}

// locate says where the first of these calls is, in the trace and in the source.
func locate(calls []call) string {
	if len(calls) == 0 {
		return "no call"
	}
	c := calls[0]
	return trace.Printable(fmt.Sprintf("%s, in frame %d (record %d, %s)", c.form.text(), c.frame, c.seq, c.site.Source()))
}

// listShared prints the head and the tail of calls that both runs make.
func listShared(page *strings.Builder, calls []call, head, tail int) {
	hidden := len(calls) - head - tail
	if hidden <= 1 {
		list(page, " ", calls)
		return
	}
	list(page, " ", calls[:head])
	fmt.Fprintf(page, "         (%d calls are the same)\n", hidden)
	list(page, " ", calls[head+hidden:])
}

func listOwn(page *strings.Builder, sign string, calls []call) {
	if len(calls) <= longestSide+1 {
		list(page, sign, calls)
		return
	}
	list(page, sign, calls[:longestSide])
	fmt.Fprintf(page, "%s        (and %d more)\n", sign, len(calls)-longestSide)
}

func list(page *strings.Builder, sign string, calls []call) {
	const deepest = 32
	for _, c := range calls {
		fmt.Fprintf(page, "%s %5d  %s%s\n", sign, c.frame, strings.Repeat("  ", min(c.depth, deepest)), c.form.text())
	}
}

func (f *form) text() string {
	text := f.name
	for _, part := range []string{f.subject, f.args} {
		if part != "" {
			text += " " + part
		}
	}
	if f.results != "" {
		text += " -> " + f.results
	}
	return trace.Printable(text)
}
