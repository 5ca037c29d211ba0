package trace

import "slices"

// A Log is a trace held in memory.
type Log []Record

// Memory is a Sink that keeps every record.
type Memory struct {
	log Log
}

// Write keeps a copy of the record.
func (m *Memory) Write(record *Record) {
	kept := *record
	kept.Args = slices.Clone(record.Args)
	m.log = append(m.log, kept)
}

// Log returns the records so far. No thread may be recording meanwhile.
func (m *Memory) Log() Log { return m.log }
