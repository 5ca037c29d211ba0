package trace

import "strconv"

// A Log is a trace held in memory.
type Log []Record

// Records returns the log itself, so that a Log can stand wherever a run that
// has a Records method can.
func (l Log) Records() Log { return l }

// Frame returns the records of one pass.
func (l Log) Frame(n int) Log { return l.where(func(r *Record) bool { return r.Frame == n }) }

// Thread returns the records of one thread.
func (l Log) Thread(name string) Log {
	return l.where(func(r *Record) bool { return r.Thread == name })
}

// Match returns the calls that a Filter of these patterns shows, with their
// exits. It panics if a pattern is bad.
func (l Log) Match(patterns ...string) Log {
	filter, err := NewFilter(patterns...)
	if err != nil {
		panic(err)
	}
	var matched Memory
	l.Play(filter.To(&matched))
	return matched.Log()
}

// Play sends the records to the sinks, as a Recorder would.
func (l Log) Play(sinks ...Sink) {
	for i := range l {
		for _, sink := range sinks {
			sink.Write(&l[i])
		}
	}
}

// Lines spells each call as its frame, name and subject: "3 Node.onEnter sceneA".
// It leaves out the exits.
func (l Log) Lines() []string {
	var lines []string
	for i := range l {
		if r := &l[i]; r.Phase != Exit {
			lines = append(lines, strconv.Itoa(r.Frame)+" "+r.Label())
		}
	}
	return lines
}

func (l Log) where(keep func(*Record) bool) Log {
	var kept Log
	for i := range l {
		if keep(&l[i]) {
			kept = append(kept, l[i])
		}
	}
	return kept
}
