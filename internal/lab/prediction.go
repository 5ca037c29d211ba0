package lab

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/glassloop/glassloop/internal/input"
	"github.com/glassloop/glassloop/internal/lab/judge"
)

// A guess is one line of a prediction.
type guess struct {
	line int
	text string // without its numbering and comment
	key  string // what is compared
}

var (
	comment   = regexp.MustCompile(`(#|//).*`)
	numbering = regexp.MustCompile(`^\PL*`)
)

func readGuesses(answer string) (guesses []guess) {
	// A Chinese keyboard types wide digits and marks.
	for i, line := range strings.Split(width.Fold.String(answer), "\n") {
		text := strings.TrimSpace(numbering.ReplaceAllString(comment.ReplaceAllString(line, ""), ""))
		if text != "" {
			guesses = append(guesses, guess{line: i + 1, text: text, key: essence(text)})
		}
	}
	return guesses
}

// essence keeps only letters and digits, so Node::onEnter(A) is node.onenter a.
func essence(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// is reports whether the guess spells a call. It may leave out the class, unless
// another class in the puzzle has a method of the same name.
func (g guess) is(call judge.Call, all []judge.Call) bool {
	if g.key == essence(call.Name+call.Detail) {
		return true
	}
	return g.key == essence(method(call)+call.Detail) && !slices.ContainsFunc(all, func(other judge.Call) bool {
		return other.Name != call.Name && method(other) == method(call)
	})
}

func method(call judge.Call) string { return call.Name[strings.LastIndex(call.Name, ".")+1:] }

// A replay ticks a puzzle's calls off as a prediction names them.
type replay struct {
	calls []judge.Call
	done  []bool
}

// due returns the calls that may come next: the first left on each thread, unless it waits for another.
func (r *replay) due() (due []int) {
	begun := map[string]bool{}
	for i, call := range r.calls {
		if r.done[i] || begun[call.Thread] {
			continue
		}
		begun[call.Thread] = true
		if !slices.ContainsFunc(call.After, func(earlier int) bool { return !r.done[earlier] }) {
			due = append(due, i)
		}
	}
	return due
}

func (r *replay) take(g guess) bool {
	for _, i := range r.due() {
		if g.is(r.calls[i], r.calls) {
			r.done[i] = true
			return true
		}
	}
	return false
}

// clue says where to look for the next call, and not what it is.
func (r *replay) clue() string {
	due := r.due()
	if len(due) == 0 {
		return "The list is complete before this line."
	}
	call := r.calls[due[0]]
	switch {
	case call.Inside == "":
		return "Think again about what comes next."
	case call.Frame == 0:
		return fmt.Sprintf("The next call is made by %s.", call.Inside)
	default:
		return fmt.Sprintf("The next call is made by %s, in frame %d.", call.Inside, call.Frame)
	}
}

// fault says what is wrong with a guess that is not due.
func (r *replay) fault(g guess) string {
	fault := "is not in this scenario's list"
	var names []string
	for i, call := range r.calls {
		names = append(names, call.Name)
		switch {
		case !g.is(call, r.calls):
		case r.done[i]:
			fault = "does not happen again"
		default:
			return "does happen, but something else comes first"
		}
	}
	for _, call := range r.calls {
		if call.Detail != "" && g.is(judge.Call{Name: call.Name}, r.calls) {
			return "needs more after its name: README.md shows the form"
		}
		if g.is(call, nil) && !g.is(call, r.calls) {
			return "needs its class in front, since two classes have that method"
		}
	}
	name := strings.Fields(g.text)[0]
	if !slices.ContainsFunc(names, func(known string) bool { return strings.Contains(essence(known), essence(name)) }) {
		fault += input.Suggest(name, names)
	}
	return fault
}

// markPrediction gives credit for the calls before the first mistake. Padding the list lowers it.
func (e *Exercise) markPrediction(puzzle judge.Puzzle, answer []byte) Result {
	guesses := readGuesses(string(answer))
	if len(guesses) == 0 {
		return e.zero(NotStarted, "")
	}
	r, right := replay{puzzle.Calls, make([]bool, len(puzzle.Calls))}, 0
	for right < len(guesses) && r.take(guesses[right]) {
		right++
	}
	result := e.score(right, max(len(guesses), len(puzzle.Calls)))
	switch {
	case right < len(guesses):
		g := guesses[right]
		result.Message = fmt.Sprintf("answer.txt:%d: %.80q %s.\nCalls right before it: %d. %s", g.line, g.text, r.fault(g), right, r.clue())
	case right < len(puzzle.Calls):
		result.Message = fmt.Sprintf("answer.txt:%d: right so far, but the run goes on.\n%s", guesses[right-1].line, r.clue())
	}
	return result
}
