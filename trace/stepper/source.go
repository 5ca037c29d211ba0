package stepper

import (
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"github.com/glassloop/glassloop/trace"
)

// margin sets a stop's text apart from the tree around it.
const margin = "       | "

// describe returns a call's note, its place, and the code around that.
func describe(call *trace.Call, source fs.FS) string {
	var text strings.Builder
	for _, row := range append([]string{call.Note, call.Source()}, excerpt(source, call.Source())...) {
		if row != "" {
			text.WriteString(margin + trace.Printable(row) + "\n")
		}
	}
	return text.String()
}

// excerpt returns the lines around a position such as "director/director.go:40".
func excerpt(source fs.FS, position string) []string {
	const before, after = 2, 6
	name, digits, _ := strings.Cut(position, ":")
	at, err := strconv.Atoi(digits)
	if err != nil || source == nil {
		return nil
	}
	file, err := fs.ReadFile(source, name)
	lines := strings.Split(string(file), "\n")
	// A game's own file may share its name with one of ours, so the line must
	// be one that records something.
	if err != nil || at < 1 || at > len(lines) || !strings.Contains(lines[at-1], ".Enter") && !strings.Contains(lines[at-1], ".Mark") {
		return nil
	}

	var rows []string
	for n := max(at-before, 1); n <= min(at+after, len(lines)); n++ {
		code, pointer := strings.TrimRight(lines[n-1], "\r"), " "
		if n == at {
			pointer = ">"
		}
		rows = append(rows, strings.TrimRight(fmt.Sprintf("%s %4d  %s", pointer, n, strings.ReplaceAll(code, "\t", "    ")), " "))
		if n > at && code == "}" {
			break // the function ends here
		}
	}
	return rows
}
