package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/trace/viewer"
)

var viewCommand = command{
	name: "view", operands: "TRACE",
	summary:  "write a web page that steps through the run, with its code and state",
	examples: []string{"glassloop view run.jsonl -o run.html", "glassloop view - -o - < run.jsonl > run.html"},
	prepare: func(flags *flag.FlagSet) action {
		to := flags.String("o", "", "write the page to this `FILE` (- is standard output)")
		return func(s *streams, operands []string) error {
			switch {
			case *to == "":
				return usagef("view needs -o FILE, as in -o run.html")
			case overwrites(*to, operands[0], s):
				return usagef("-o %s would overwrite the trace", *to)
			}
			return s.withTrace(operands[0], func(f *traceFile) error { return view(f, *to) })
		}
	},
}

// overwrites reports whether the file to is the one that the trace is read from.
func overwrites(to, from string, s *streams) bool {
	source, _ := os.Stat(from)
	if in, isFile := s.in.(*os.File); from == "-" && isFile {
		source, _ = in.Stat()
	}
	target, err := os.Stat(to)
	return err == nil && target.Mode().IsRegular() && os.SameFile(source, target)
}

// view reads the whole trace before it opens the file, so a bad trace destroys no page.
func view(f *traceFile, to string) error {
	page, err := viewer.New(f.Header, glassloop.Source())
	if err != nil {
		return fmt.Errorf("%s: in the header: %w", f.name, err)
	}
	if err := f.play(nil, page); err != nil {
		return err
	}
	if f.CutShort() {
		page.CutShort()
	}
	if page.Full() {
		f.streams.warnf("%s: the page holds only the start of the trace; its limit is %d records", f.name, viewer.MaxRecords)
	}
	if to == "-" {
		return page.WriteHTML(f.streams.out)
	}
	file, err := os.Create(to)
	if err != nil {
		return err
	}
	return errors.Join(page.WriteHTML(file), file.Close())
}
