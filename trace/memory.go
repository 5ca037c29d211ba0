package trace

import (
	"encoding/binary"
	"math"
	"slices"
	"time"
)

// Memory is a Sink that keeps every record. The zero value is ready to use.
//
// While the program runs, it only packs records into chunks of bytes. Those are
// a third of the size, and hold no pointer for the garbage collector to
// follow, so the run is disturbed far less. Log unpacks them.
type Memory struct {
	full    [][]byte
	chunk   []byte
	packed  int // records in the chunks
	calls   []*Call
	numbers map[*Call]int // each call's place in calls
	latest  int
	log     Log // unpacked so far
}

// Write keeps a copy of the record.
func (m *Memory) Write(r *Record) {
	const largestChunk, roomForARecord = 64 << 10, 256
	if cap(m.chunk)-len(m.chunk) < roomForARecord {
		m.full = append(m.full, m.chunk)
		m.chunk = make([]byte, 0, min(2*cap(m.chunk)+4*roomForARecord, largestChunk))
	}
	b := binary.LittleEndian.AppendUint64(m.chunk, uint64(r.Seq))
	b = binary.LittleEndian.AppendUint64(b, uint64(r.Time))
	b = binary.LittleEndian.AppendUint64(b, uint64(r.Wall))
	b = packInt(packInt(packText(b, r.Thread), r.Frame), r.Depth)
	b = packInt(packInt(b, int(r.Phase)), m.number(r.Call))
	b = packInt(packInt(packText(b, r.Subject.Name), r.Subject.ID), len(r.Args))
	for i := range r.Args {
		arg := &r.Args[i]
		b = packText(packInt(packText(b, arg.Key), int(arg.Kind)), arg.Text)
		b = binary.LittleEndian.AppendUint64(b, math.Float64bits(arg.Number))
	}
	m.chunk = b
	m.packed++
}

func packInt(b []byte, n int) []byte     { return binary.AppendUvarint(b, uint64(n)) }
func packText(b []byte, s string) []byte { return append(packInt(b, len(s)), s...) }

func (m *Memory) number(call *Call) int {
	if len(m.calls) > 0 && m.calls[m.latest] == call {
		return m.latest // an exit often follows its own enter
	}
	number, known := m.numbers[call]
	if !known {
		if m.numbers == nil {
			m.numbers = map[*Call]int{}
		}
		number, m.calls = len(m.calls), append(m.calls, call)
		m.numbers[call] = number
	}
	m.latest = number
	return number
}

// Log returns the records so far. No thread may be recording meanwhile.
func (m *Memory) Log() Log {
	if m.packed > 0 {
		m.log = slices.Grow(m.log, m.packed)
		for _, chunk := range append(m.full, m.chunk) {
			for u := (unpacker{bytes: chunk, texts: string(chunk)}); u.at < len(chunk); {
				m.log = append(m.log, u.record(m.calls))
			}
		}
		m.full, m.chunk, m.packed = nil, m.chunk[:0], 0
	}
	return slices.Clip(m.log)
}

// Records is Log, under the name that package tracetest asks for.
func (m *Memory) Records() Log { return m.Log() }

// An unpacker reads a chunk in the order that Write packed it.
type unpacker struct {
	bytes []byte
	texts string // the same bytes, for names to be cut from
	at    int
}

func (u *unpacker) record(calls []*Call) Record {
	r := Record{
		Seq: int64(u.word()), Time: time.Duration(u.word()), Wall: time.Duration(u.word()),
		Thread: u.text(), Frame: u.int(), Depth: u.int(),
		Phase: Phase(u.int()), Call: calls[u.int()],
		Subject: Subject{u.text(), u.int()},
	}
	for range u.int() {
		r.Args = append(r.Args, Arg{u.text(), Kind(u.int()), u.text(), math.Float64frombits(u.word())})
	}
	return r
}

func (u *unpacker) word() uint64 {
	u.at += 8
	return binary.LittleEndian.Uint64(u.bytes[u.at-8:])
}

func (u *unpacker) int() int {
	n, size := binary.Uvarint(u.bytes[u.at:])
	u.at += size
	return int(n)
}

func (u *unpacker) text() string {
	size := u.int()
	u.at += size
	return u.texts[u.at-size : u.at]
}
