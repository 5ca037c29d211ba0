// Package script reads and plays the steps that stand in for a user: "frames 2;
// tap 940 620; frames 1". Each host says which verbs it knows, and a whole
// script is checked against them before anything runs.
package script

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/glassloop/glassloop/internal/input"
	"github.com/glassloop/glassloop/trace"
)

// The limits of a script.
const (
	MaxLine  = 1 << 20
	MaxSteps = 1_000_000
)

// A Verb is one form of a step.
type Verb struct {
	// Usage is its words, such as "push SCENE fade SECONDS". Those in capitals
	// stand for arguments; args.go lists them.
	Usage string
	Help  string
	Do    func(Args) error
}

// Simple returns a Verb that has no arguments and cannot fail.
func Simple(name, help string, do func()) Verb {
	return Verb{name, help, func(Args) error { do(); return nil }}
}

func (v Verb) name() string {
	name, _, _ := strings.Cut(v.Usage, " ")
	return name
}

// A Step is a verb with its arguments, ready to play.
type Step struct {
	Verb  string // "tap"
	Text  string // "tap 10 20"
	Where string // "story.txt:3"

	do   func(Args) error
	args Args
}

var playStep = trace.NewCall("Script.step", "The script does what a user might, between two frames.")

// Play does the step, and marks it in the trace.
func (s Step) Play(t *trace.Thread) error {
	t.MarkOn(playStep, trace.Subject{Name: s.Text})
	return s.Blame(s.do(s.args))
}

// Blame adds the step and its place to an error. It returns nil for nil.
func (s Step) Blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %q: %w", s.Where, shorten(s.Text), err)
}

func shorten(text string) string {
	if runes := []rune(text); len(runes) > 80 {
		return string(runes[:80]) + "..."
	}
	return text
}

// Parse reads a script. name is its file, for errors.
func Parse(name string, r io.Reader, verbs []Verb) ([]Step, error) {
	var steps []Step
	lines, number := bufio.NewScanner(input.Text(r)), 1
	lines.Buffer(nil, MaxLine)
	for ; lines.Scan(); number++ {
		// A lone CR also ends a line, as some old editors have it.
		for line := range strings.SplitSeq(lines.Text(), "\r") {
			line, _, _ = strings.Cut(line, "#")
			for text := range strings.SplitSeq(line, ";") {
				if text = strings.TrimSpace(text); text == "" {
					continue
				}
				step := Step{Text: text, Where: fmt.Sprintf("%s:%d", name, number)}
				if err := step.bind(verbs); err != nil {
					return nil, step.Blame(err)
				}
				if steps = append(steps, step); len(steps) > MaxSteps {
					return nil, fmt.Errorf("%s: a script may have at most %d steps", step.Where, MaxSteps)
				}
			}
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return nil, fmt.Errorf("%s:%d: the line is longer than the limit of %d bytes", name, number, MaxLine)
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return steps, nil
}

// bind finds the verb whose usage the step's words fit.
func (s *Step) bind(verbs []Verb) error {
	words := strings.Fields(s.Text)
	s.Verb = strings.ToLower(words[0])
	var names, usages []string
	for _, verb := range verbs {
		if names = append(names, verb.name()); verb.name() != s.Verb {
			continue
		}
		usage := strings.Fields(verb.Usage)
		if len(words) > 1 && usage[len(usage)-1] == fileArg { // a file's name may have spaces
			words = []string{s.Verb, strings.Trim(strings.TrimSpace(s.Text[len(words[0]):]), `"'`)}
		}
		if !fits(words, usage) {
			usages = append(usages, fmt.Sprintf("%q", verb.Usage))
			continue
		}
		args, clean, err := parseArgs(words, usage)
		if err == nil {
			s.do, s.args, s.Text = verb.Do, args, strings.Join(clean, " ")
		}
		return err
	}
	if usages != nil {
		return fmt.Errorf("write it as %s", strings.Join(usages, " or "))
	}
	return fmt.Errorf("this program has no such step%s; -h lists them", input.Suggest(shorten(s.Verb), names))
}

func fits(words, usage []string) bool {
	if len(words) != len(usage) {
		return false
	}
	for i, word := range usage {
		if arguments[word] == nil && !strings.EqualFold(word, words[i]) {
			return false
		}
	}
	return true
}
