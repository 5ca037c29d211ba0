package trace_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/rs/zerolog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/internal/sketch"
)

const (
	header = `{"format":"glassloop-trace","version":1,"program":"p","backend":"b"}` + "\n"
	mark   = `{"seq":1,"phase":"mark","call":"A.b"}` + "\n"
)

func sample() trace.Log {
	return sketch.Log(`
		Application.run -> code=0
		frame 1
		wait 125ms
		  Node.update 场景"A"#7 dt=0.1234567890123456789 paused=false
		gl:*Device.state state=lost
		  Node.update b#8`)
}

func written(t testing.TB, log trace.Log) string {
	var file strings.Builder
	writer := trace.NewWriter(&file, trace.Header{Program: "p", Backend: "b", Show: []string{"Node.*"}})
	log.Play(writer)
	require.NoError(t, writer.Flush())
	return file.String()
}

func read(file string) (*trace.Reader, trace.Log, error) {
	reader, err := trace.NewReader("run.jsonl", strings.NewReader(file))
	if err != nil {
		return nil, nil, err
	}
	log, err := reader.ReadAll()
	return reader, log, err
}

func TestALineHasTheDocumentedFieldsAndTheFirstHasTheNote(t *testing.T) {
	log := sample()
	log[1].Wall = 42
	lines := strings.Split(written(t, log), "\n")

	assert.Equal(t, `{"format":"glassloop-trace","version":1,"program":"p","backend":"b","show":["Node.*"]}`, lines[0])
	assert.Equal(t, `{"seq":2,"ns":125000000,"wall_ns":42,"thread":"main","frame":1,"depth":1,"phase":"enter",`+
		`"call":"Node.update","subject":"场景\"A\"","id":7,"src":"`+log[1].Call.Source()+`",`+
		`"args":{"dt":0.12345678901234568,"paused":false},"note":"About Node.update."}`, lines[2])
	assert.Equal(t, 1, strings.Count(strings.Join(lines, ""), "About Node.update."))
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	want := sample()
	reader, got, err := read(written(t, want))
	require.NoError(t, err)

	assert.Equal(t, trace.Header{Program: "p", Backend: "b", Show: []string{"Node.*"}}, reader.Header)
	assert.False(t, reader.CutShort())
	assert.Equal(t, written(t, want), written(t, got))
	assert.Equal(t, want[1].Args, got[1].Args)
	assert.Same(t, got[1].Call, got[4].Call)
}

func TestOddValuesStillMakeValidJSON(t *testing.T) {
	log := sample()
	log[1].Subject.Name = "\x00\n\xff"
	log[1].Args = trace.Args{trace.Float("a", math.NaN()), trace.Float("b", math.Inf(-1))}
	file := written(t, log)
	for line := range strings.Lines(file) {
		assert.True(t, json.Valid([]byte(line)), line)
	}
	_, got, err := read(file)
	require.NoError(t, err)
	assert.Equal(t, "a=NaN b=-Inf", got[1].Args.String())
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestFlushReportsLostRecords(t *testing.T) {
	writer := trace.NewWriter(fullDisk{}, trace.Header{})
	for range 200 {
		sample().Play(writer)
	}
	assert.ErrorIs(t, writer.Flush(), io.ErrShortWrite)

	defer zerolog.SetGlobalLevel(zerolog.GlobalLevel())
	zerolog.SetGlobalLevel(zerolog.Disabled)
	writer = trace.NewWriter(io.Discard, trace.Header{})
	sample().Play(writer)
	assert.ErrorContains(t, writer.Flush(), "records were lost")
}

func TestATraceReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := written(t, sample())
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		require.NoError(t, err)
		return text
	}
	for name, file := range map[string]string{
		"CRLF":          crlf,
		"BOM":           "\ufeff" + clean,
		"UTF-16LE":      utf16(unicode.LittleEndian),
		"UTF-16BE":      utf16(unicode.BigEndian),
		"blank lines":   "\n \n" + strings.ReplaceAll(clean, "\n", " \n\t\n  "),
		"no last end":   strings.TrimSpace(clean),
		"spacing":       strings.NewReplacer(`":`, `" : `, `,"`, ` ,	"`).Replace(clean),
		"case":          strings.NewReplacer(`"seq"`, `"SEQ"`, `"enter"`, `"Enter"`, `"gl"`, `" GL"`, `"format"`, `"Format"`).Replace(clean),
		"exponents":     strings.ReplaceAll(clean, "125000000", "1.25e8"),
		"reordered":     strings.Replace(strings.Replace(clean, `"seq":1,`, "", 1), `run."}`, `run.","seq":1}`, 1),
		"future fields": strings.ReplaceAll(clean, "}\n", `,"new":[1,{"call":"x"}],"subject":null}`+"\n"),
	} {
		reader, log, err := read(file)
		require.NoError(t, err, name)
		assert.Equal(t, clean, written(t, log), name)
		assert.False(t, reader.CutShort(), name)
	}
}

func TestATraceCutAnywhereOpensUpToItsLastWholeLine(t *testing.T) {
	file := written(t, sample())
	for size := strings.Index(file, "\n") + 2; size < len(file)-1; size += 3 {
		reader, log, err := read(file[:size])
		require.NoError(t, err, size)
		require.True(t, reader.CutShort(), size)
		require.Len(t, log, strings.Count(file[:size+1], "\n")-1, size)
	}
	reader, _, err := read(header + mark + `{"seq":2,"pha` + "\r\n\r\n")
	require.NoError(t, err)
	assert.True(t, reader.CutShort(), "a shell has ended the torn line")
}

func TestABadFileIsRefusedWithItsPlaceAndCause(t *testing.T) {
	const noTrace = "run.jsonl:1: not a Glassloop trace"
	crowd := header
	for i := range trace.MaxThreads + 1 {
		crowd += fmt.Sprintf(`{"thread":"t%d","phase":"mark","call":"A.b"}`+"\n", i)
	}
	for _, c := range []struct{ file, want string }{
		{"", "run.jsonl: not a Glassloop trace: it is empty"},
		{"hello\n", noTrace},
		{"\x89PNG\r\n", noTrace},
		{`{"format":"other","version":1}`, noTrace},
		{mark, noTrace},
		{strings.Repeat("x", trace.MaxLine+1), noTrace},
		{`{"format":"glassloop-trace"}`, `run.jsonl:1: the header has no "version"`},
		{`{"format":"glassloop-trace","version":2,"program":{}}`, "version 2, which is newer"},
		{header + "\n{oops\n" + mark, "run.jsonl:3: the line is not a whole JSON object"},
		{header + mark + "ok, bye\n", "run.jsonl:3: the line is not a whole JSON object"},
		{header + mark + header, "run.jsonl:3: a second trace starts here"},
		{header + `{"phase":"mark"}`, `run.jsonl:2: the record has no "call"`},
		{header + `{"call":"A.b","phase":"begin"}`, `"phase" is "begin"`},
		{crowd, "more threads than the limit"},
		{header + `{"call":7}`, `"call" is 7, and must be text`},
		{header + `{"depth":-1}`, `"depth" is -1, and must be a whole number`},
		{header + `{"frame":"one"}`, `"frame" is "one", and must be a whole number`},
		{header + `{"args":[1]}`, `"args" is [1], and must be an object`},
		{header + strings.Repeat(" ", trace.MaxLine), "run.jsonl:2: the line is longer than the limit"},
		{header + strings.Repeat(`{"phase":"enter","call":"A.b"}`+"\n", trace.MaxDepth+1), "nested deeper than the limit"},
	} {
		_, _, err := read(c.file)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestAReadErrorIsNotTakenForTheEnd(t *testing.T) {
	failure := errors.New("the disk is gone")
	reader, err := trace.NewReader("run.jsonl", io.MultiReader(strings.NewReader(header+mark), iotest.ErrReader(failure)))
	require.NoError(t, err)
	assert.ErrorIs(t, reader.Play(), failure)
}

// Traces outlive the program that wrote them, so this file is never made again.
func TestAVersion1TraceFromARealRunOpensWhole(t *testing.T) {
	file, err := os.ReadFile("testdata/version1.jsonl")
	require.NoError(t, err)
	reader, log, err := read(string(file))
	require.NoError(t, err)

	assert.Equal(t, "04_scene", reader.Header.Program)
	assert.False(t, reader.CutShort())
	require.Len(t, log, bytes.Count(file, []byte("\n"))-1)
	for i, r := range log {
		require.EqualValues(t, i+1, r.Seq)
		require.NotEmpty(t, r.Call.Note)
		require.Contains(t, r.Call.Source(), ".go:")
	}
	assert.Equal(t, []string{"1 Node.onEnter sceneA", "2 Node.onEnter sceneB"}, log.Match("Node.onEnter scene*").Lines())
}

// FuzzReader holds that whatever can be read can be written and read again.
func FuzzReader(f *testing.F) {
	f.Add([]byte(written(f, sample())))
	f.Add([]byte(header + mark + `{"args":{"a":null,"b":1e999,"c":"\ud800"}}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		reader, err := trace.NewReader("run.jsonl", bytes.NewReader(file))
		if err != nil {
			require.ErrorContains(t, err, "run.jsonl")
			return
		}
		log, _ := reader.ReadAll()
		_, again, err := read(written(t, log))
		require.NoError(t, err)
		require.Len(t, again, len(log))
	})
}
