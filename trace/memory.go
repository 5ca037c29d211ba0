package trace

import "slices"

// Memory is a Sink that keeps every record.
type Memory struct {
	log Log
}

// Write keeps a copy of the record.
func (m *Memory) Write(record *Record) { m.log = append(m.log, record.Clone()) }

// Log returns the records so far. No thread may be recording meanwhile.
func (m *Memory) Log() Log { return slices.Clip(m.log) }

// Records is Log, under the name that package tracetest asks for.
func (m *Memory) Records() Log { return m.Log() }
