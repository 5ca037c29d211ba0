package viewer

import (
	"io/fs"
	"strconv"
	"strings"

	"github.com/glassloop/glassloop/trace"
)

// sources holds each traced place in the code, and the files that those lie in.
type sources struct {
	Sites []site            `json:"sites"`
	Files map[string]string `json:"files"`

	from fs.FS
}

type site struct {
	Name   string `json:"name"`
	Note   string `json:"note"`
	Source string `json:"source"`         // as the trace gives it
	File   string `json:"file,omitempty"` // absent if the page cannot show it
	Line   int    `json:"line,omitempty"`
}

func newSources(from fs.FS) sources { return sources{Files: map[string]string{}, from: from} }

func (s *sources) addSite(call *trace.Call) int {
	added := site{Name: trace.Printable(call.Name), Note: trace.Printable(call.Note), Source: trace.Printable(call.Source())}
	name, digits, _ := strings.Cut(call.Source(), ":")
	line, _ := strconv.Atoi(digits)
	if text := s.read(name); makesRecord(text, line) {
		s.Files[name], added.File, added.Line = text, name, line
	}
	s.Sites = append(s.Sites, added)
	return len(s.Sites) - 1
}

// read returns "" for a file that is not there. A trace may come from anyone, so
// its paths are looked up in the files that New was given, and never on the disk.
func (s *sources) read(name string) string {
	if text, known := s.Files[name]; known || s.from == nil || !fs.ValidPath(name) {
		return text
	}
	text, _ := fs.ReadFile(s.from, name)
	return string(text)
}

// makesRecord reports whether a line of a file makes a record. If not, the trace means
// a game's own file of the same name, or comes from another version of this one.
func makesRecord(text string, line int) bool {
	for code := range strings.Lines(text) {
		if line--; line == 0 {
			return strings.Contains(code, ".Enter") || strings.Contains(code, ".Mark")
		}
	}
	return false
}
