package main

import (
	"errors"
	"flag"
	"fmt"
	"strings"

	"github.com/glassloop/glassloop/internal/input"
	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/console"
	"github.com/glassloop/glassloop/trace/diff"
	"github.com/glassloop/glassloop/trace/export"
	"github.com/glassloop/glassloop/trace/profile"
	"github.com/glassloop/glassloop/trace/rules"
)

// filterFlags declares -all and -only, as the chapters have them.
func filterFlags(flags *flag.FlagSet, aboutAll string) *console.Options {
	options := &console.Options{}
	flags.BoolVar(&options.All, "all", false, aboutAll)
	flags.Func("only", "take only the calls that fit a `PATTERN`: a word, or a glob such as \"Node.on* scene*\";\n"+
		"separate several with commas, and put ! in front of one to leave its calls out", func(list string) error {
		if options.Only != "" {
			list = options.Only + "," + list
		}
		options.Only = list
		_, err := trace.ParseFilter(list)
		return err
	})
	return options
}

const allIsDefault = "take every call, which is the default"

// playFiltered is play for the calls that the options show. An empty answer is
// more often a misspelt pattern than a fact, so it says when nothing fitted.
func (f *traceFile) playFiltered(options console.Options, finish func() error, sink trace.Sink) error {
	filter, err := options.Filter()
	if err != nil {
		return fmt.Errorf("%s: in the header: %w", f.name, err)
	}
	passed := &counter{next: sink}
	if err := f.play(finish, filter.To(passed)); err != nil {
		return err
	}
	if passed.records == 0 && options.Only != "" {
		f.streams.warnf("%s: no call fits -only %q", f.name, options.Only)
	}
	return nil
}

type counter struct {
	next    trace.Sink
	records int
}

func (c *counter) Write(r *trace.Record) {
	c.records++
	c.next.Write(r)
}

var showCommand = command{
	name: "show", operands: "TRACE",
	summary: "print the calls as a tree, as the program's console did",
	examples: []string{
		"glassloop show run.jsonl",
		"glassloop show run.jsonl -all -explain",
		`glassloop show run.jsonl -only "onEnter,onExit"`,
	},
	prepare: func(flags *flag.FlagSet) action {
		options := filterFlags(flags, "show every call, and not only those of the program's own layer")
		flags.BoolVar(&options.Explain, "explain", false, "print each call's note the first time it appears")
		quiet := flags.Bool("quiet", false, "print no calls, and only find out if the trace is whole")
		return func(s *streams, operands []string) error {
			return s.withTrace(operands[0], func(f *traceFile) error {
				if *quiet {
					return f.play(nil)
				}
				return show(f, *options)
			})
		}
	},
}

func show(f *traceFile, options console.Options) error {
	options.Show, options.Color, options.Buffered = f.Header.Show, f.streams.color, true
	tree, err := console.New(f.streams.out, options)
	if err != nil {
		return fmt.Errorf("%s: in the header: %w", f.name, err)
	}
	if err := f.play(tree.Close, tree); err != nil {
		return err
	}
	if !f.streams.out.used {
		f.streams.warnf("%s: no call is shown; -all shows every one", f.name)
	}
	return nil
}

var checkCommand = command{
	name: "check", operands: "TRACE",
	summary:  "check the lifecycle rules, and exit 1 if one is broken",
	examples: []string{"glassloop check run.jsonl", "glassloop check - < run.jsonl"},
	prepare: func(*flag.FlagSet) action {
		return func(s *streams, operands []string) error { return s.withTrace(operands[0], check) }
	},
}

func check(f *traceFile) error {
	const mostShown = 10 // of each rule; later ones usually follow from the first
	s, broken, hidden := f.streams, map[*rules.Rule]int{}, 0
	checked := &counter{next: rules.NewChecker(func(v rules.Violation) {
		if broken[v.Rule]++; broken[v.Rule] > mostShown {
			hidden++
			return
		}
		s.printf("%s:%d: %s\n\n", f.name, f.Line(), v)
	})}
	if err := f.play(nil, checked); err != nil {
		return err
	}
	if len(broken) == 0 {
		s.printf("%s: all %d rules hold, over %d records\n", f.name, len(rules.All()), checked.records)
		return nil
	}
	if hidden > 0 {
		s.printf("%d more violations of these rules are not shown.\n", hidden)
	}
	s.printf("%s: %d of %d rules broken\n", f.name, len(broken), len(rules.All()))
	return errAnswerIsNo
}

var diffCommand = command{
	name: "diff", operands: "A B",
	summary: "show where two runs part, ignoring time, and exit 1 if they do",
	examples: []string{
		"glassloop diff mine.jsonl reference.jsonl",
		`glassloop diff desktop.jsonl android.jsonl -only "AppDelegate,Director"`,
	},
	prepare: func(flags *flag.FlagSet) action {
		options := filterFlags(flags, allIsDefault)
		return func(s *streams, operands []string) error { return compare(s, operands, *options) }
	},
}

func compare(s *streams, paths []string, options console.Options) error {
	if paths[0] == "-" && paths[1] == "-" {
		return usagef("only one of the two traces can come from standard input")
	}
	var runs [2]*diff.Run
	for i, path := range paths {
		err := s.withTrace(path, func(f *traceFile) error {
			runs[i] = diff.NewRun(f.name)
			return f.playFiltered(options, nil, runs[i])
		})
		if err != nil {
			return err
		}
	}
	differ, err := diff.Report(s.out, runs[0], runs[1])
	if differ && (err == nil || console.ClosedPipe(err)) {
		return errAnswerIsNo
	}
	return err
}

var profileCommand = command{
	name: "profile", operands: "TRACE",
	summary:  "count each call, with its total, self, mean, least and most time",
	examples: []string{"glassloop profile run.jsonl", "glassloop profile run.jsonl -only Director -clock run"},
	prepare: func(flags *flag.FlagSet) action {
		options := filterFlags(flags, allIsDefault)
		clockName := choice(flags, "clock", "wall", "the `CLOCK` to measure by: wall (real time; the default) or run (the run's own, which may be virtual)", "wall", "run")
		return func(s *streams, operands []string) error {
			times := profile.New(map[string]profile.Clock{"wall": profile.Wall, "run": profile.Run}[*clockName])
			return s.withTrace(operands[0], func(f *traceFile) error {
				if err := f.playFiltered(*options, nil, times); err != nil {
					return err
				}
				return profile.WriteTable(s.out, times.Rows())
			})
		}
	},
}

var exportCommand = command{
	name: "export", operands: "TRACE",
	summary: "print a sequence diagram for Mermaid, or a timeline for Perfetto",
	examples: []string{
		"glassloop export -as mermaid run.jsonl > run.mmd",
		"glassloop export -as perfetto run.jsonl > run.json",
	},
	prepare: func(flags *flag.FlagSet) action {
		options := filterFlags(flags, "draw every call; without it, a Mermaid diagram has those that show prints")
		format := choice(flags, "as", "", "the `FORMAT`: mermaid or perfetto", "mermaid", "perfetto")
		return func(s *streams, operands []string) error {
			if *format == "" {
				return usagef("export needs -as mermaid or -as perfetto")
			}
			return s.withTrace(operands[0], func(f *traceFile) error {
				if *format == "perfetto" {
					timeline := export.NewPerfetto(s.out, f.Header.Program)
					return f.playFiltered(*options, timeline.Close, timeline)
				}
				options.Show = f.Header.Show
				diagram := export.NewMermaid(s.out)
				return f.playFiltered(*options, diagram.Close, diagram)
			})
		}
	},
}

// choice declares a flag that takes one of a few words, in any case.
func choice(flags *flag.FlagSet, name, value, usage string, words ...string) *string {
	flags.Func(name, usage, func(given string) error {
		for _, word := range words {
			if strings.EqualFold(given, word) {
				value = word
				return nil
			}
		}
		return errors.New("it must be " + strings.Join(words, " or ") + input.Suggest(given, words))
	})
	return &value
}
