package viewer

import (
	"strings"

	"github.com/glassloop/glassloop/trace"
)

// names keeps one copy of each text and each subject, since they repeat on almost
// every line. In both tables, entry 0 stands for none.
type names struct {
	Texts    []string  `json:"texts"`
	Subjects []subject `json:"subjects"`

	texts   map[string]int
	labels  map[trace.Subject]int
	objects map[int]int // from the id of a counted object to its subject
	size    int
}

type subject struct {
	Name int    `json:"name"` // a text
	ID   int    `json:"id,omitempty"`
	Kind string `json:"kind,omitempty"` // of a counted object: "node" or "texture"
	Type int    `json:"type,omitempty"` // a text
}

func newNames() names {
	return names{
		Texts: []string{""}, texts: map[string]int{"": 0},
		Subjects: []subject{{}}, labels: map[trace.Subject]int{{}: 0}, objects: map[int]int{},
	}
}

func (n *names) text(text string) int {
	index, known := n.texts[text]
	if !known {
		index = len(n.Texts)
		n.texts[text], n.Texts = index, append(n.Texts, trace.Printable(text))
		n.size += len(text)
	}
	return index
}

// subject returns the subject of a record. A counted object has one entry for its
// whole life, under its latest name, because most are named just after they are made.
func (n *names) subject(r *trace.Record) int {
	id, name := r.Subject.ID, n.text(r.Subject.Name)
	if r.Call.Name == "Ref.constructor" {
		n.objects[id] = n.add(subject{name, id, r.Args.Get("kind").Text, n.text(r.Args.Get("type").Text)})
		return n.objects[id]
	}
	// Events and device resources count their ids on their own, so an id alone proves nothing.
	if object, known := n.objects[id]; known && id != 0 && (isAboutObjects(r.Call.Name) || n.Subjects[object].Name == name) {
		n.Subjects[object].Name = name
		return object
	}
	label, known := n.labels[r.Subject]
	if !known {
		label = n.add(subject{Name: name, ID: id})
		n.labels[r.Subject] = label
	}
	return label
}

func isAboutObjects(call string) bool {
	class, _, _ := strings.Cut(call, ".")
	return class == "Ref" || class == "Node" || class == "Texture2D" || class == "Director"
}

// child returns the subject that a record names in its arguments, or 0.
func (n *names) child(r *trace.Record) int {
	id, name := r.Args.Get("child_id"), r.Args.Get("child")
	if id.Key == "" {
		return 0
	}
	child := n.objects[int(id.Number)]
	if child != 0 && name.Key != "" {
		n.Subjects[child].Name = n.text(name.Text)
	}
	return child
}

func (n *names) add(s subject) int {
	n.Subjects = append(n.Subjects, s)
	return len(n.Subjects) - 1
}
