package trace

import (
	"slices"
	"time"
)

// Phase says which end of a call a record stands for.
type Phase uint8

// The phases. A Mark is an instant, such as a change of state.
const (
	Enter Phase = iota
	Exit
	Mark
)

func (p Phase) String() string { return [...]string{"enter", "exit", "mark"}[p] }

// A Subject is the object that a call is about.
type Subject struct {
	Name string
	ID   int // tells objects of one name apart; 0 if there is no need
}

// A Record is one line of a trace.
type Record struct {
	Seq     int64         // from 1, rising by one across all threads
	Time    time.Duration // on the run's clock, which may be virtual
	Wall    time.Duration // real time since the start; comparisons ignore it
	Thread  string
	Frame   int // passes begun; 0 before the first
	Depth   int // calls open on this thread around this one
	Phase   Phase
	Call    *Call
	Subject Subject
	Args    Args
}

// Clone returns a copy that a Sink may keep.
func (r *Record) Clone() Record {
	kept := *r
	kept.Args = nil
	if len(r.Args) > 0 {
		kept.Args = slices.Clone(r.Args)
	}
	return kept
}
