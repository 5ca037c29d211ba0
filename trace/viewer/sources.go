package viewer

import (
	"io/fs"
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
	if text, line := call.Code(s.from); text != "" {
		name, _, _ := strings.Cut(call.Source(), ":")
		s.Files[name], added.File, added.Line = text, name, line
	}
	s.Sites = append(s.Sites, added)
	return len(s.Sites) - 1
}
