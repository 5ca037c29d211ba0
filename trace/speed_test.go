package trace_test

import (
	"bufio"
	"bytes"
	"io"
	"testing"
	"time"

	"github.com/rs/zerolog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/trace"
)

var (
	benchUpdate = trace.NewCall("Node.update", "The game moves its world on by dt.")
	benchVisit  = trace.NewCall("Node.visit", "The node queues its drawing.")
)

// tracedCall makes two records, as the engine's functions do.
//
//go:noinline
func tracedCall(t *trace.Thread) {
	defer t.EnterOn(benchUpdate, trace.Subject{Name: "sceneA", ID: 7}, trace.Float("dt", 0.125)).Exit()
}

//go:noinline
func tracedCallWithNoArgs(t *trace.Thread) {
	defer t.EnterOn(benchVisit, trace.Subject{Name: "sceneA", ID: 7}).Exit()
}

// bareCall writes the same two lines with zerolog alone, and reads the same clock.
func bareCall(log *zerolog.Logger, start time.Time, seq int64) {
	for i, phase := range [...]string{"enter", "exit"} {
		event := log.Log().Int64("seq", seq+int64(i)).Int64("ns", int64(stillClock())).Int64("wall_ns", int64(time.Since(start))).
			Str("thread", "main").Int("frame", 0).Int("depth", 0).Str("phase", phase).
			Str("call", "Node.update").Str("subject", "sceneA").Int("id", 7).Str("src", "trace/speed_test.go:26")
		if i == 0 {
			event.Dict("args", event.CreateDict().Float64("dt", 0.125))
		}
		event.Send()
	}
}

// BenchmarkCall times one traced call, which is two records.
func BenchmarkCall(b *testing.B) {
	const callsInARun = 50_000 // a run in memory starts afresh after these

	b.Run("off", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			tracedCallWithNoArgs(nil)
		}
	})
	b.Run("off-with-an-argument", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			tracedCall(nil)
		}
	})
	b.Run("memory", func(b *testing.B) {
		b.ReportAllocs()
		var t *trace.Thread
		for i := 0; b.Loop(); i++ {
			if i%callsInARun == 0 {
				t = trace.NewRecorder(stillClock, &trace.Memory{}).Thread("main")
			}
			tracedCall(t)
		}
	})
	b.Run("jsonl", func(b *testing.B) {
		b.ReportAllocs()
		t := trace.NewRecorder(stillClock, trace.NewWriter(io.Discard, trace.Header{})).Thread("main")
		for b.Loop() {
			tracedCall(t)
		}
	})
	b.Run("bare-zerolog", func(b *testing.B) {
		b.ReportAllocs()
		log, start := zerolog.New(bufio.NewWriterSize(io.Discard, 64<<10)), time.Now()
		for seq := int64(1); b.Loop(); seq += 2 {
			bareCall(&log, start, seq)
		}
	})
}

func BenchmarkReadRecord(b *testing.B) {
	var file bytes.Buffer
	writer := trace.NewWriter(&file, trace.Header{})
	t := trace.NewRecorder(stillClock, writer).Thread("main")
	for range 50_000 {
		tracedCall(t)
	}
	require.NoError(b, writer.Flush())

	b.ReportAllocs()
	var reader *trace.Reader
	for b.Loop() {
		if reader == nil || !reader.Next() {
			reader, _ = trace.NewReader("bench", bytes.NewReader(file.Bytes()))
		}
	}
}

func TestACallAllocatesNothingWhenOffOrWrittenToAFile(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(1000, func() { tracedCall(nil) }))
	if raceDetector {
		t.Skip("under the race detector, sync.Pool drops zerolog's buffers on purpose")
	}
	thread := trace.NewRecorder(stillClock, trace.NewWriter(io.Discard, trace.Header{})).Thread("main")
	assert.Zero(t, testing.AllocsPerRun(1000, func() { tracedCall(thread) }))
}

func stillClock() time.Duration { return 125 * time.Millisecond }
