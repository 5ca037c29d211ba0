package browser

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const header = `{"format":"glassloop-trace","version":1,"program":"NAME"}` + "\n"

func TestNamesStayText(t *testing.T) {
	const name = `</script><!--<i>&amp;"'`
	quoted, err := json.Marshal(name + "\u2028")
	require.NoError(t, err)
	p := open(t, viewOf(t, strings.ReplaceAll(header+`
{"phase":"mark","call":"Ref.constructor","thread":"NAME","subject":"NAME","id":1,"args":{"kind":"node","type":"NAME"}}
{"phase":"mark","call":"NAME","subject":"NAME","note":"NAME","src":"NAME","args":{"NAME":"NAME"}}
`, `"NAME"`, strings.TrimSuffix(string(quoted), `"`)+"\xff\"")))
	p.press(input.End)

	for _, part := range []string{"#program", "#call", "#note", "#sourceName", "#stacks", "#nodes", "#rows"} {
		assert.Contains(t, p.text(part), name+`\u2028`, part)
	}
	assert.False(t, p.MustHas("i"))
	assert.Empty(t, p.texts(".line"))
}

func TestThePageMayNotUseTheNetwork(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Error("it asked for", r.URL) }))
	defer server.Close()

	open(t, pushAndPop(t)).MustEval(`(url) => Promise.allSettled([
		fetch(url, { mode: "no-cors" }), import(url), Object.assign(new Image(), { src: url }).decode(),
	])`, server.URL)
}

func TestATraceThatIsCutShortOpensAndSaysSo(t *testing.T) {
	torn, _, _ := strings.Cut(traceOf(t, "04_scene", "-demo", "stack"), `"call":"Node.cleanup"`)
	p := open(t, viewOf(t, torn))

	assert.Contains(t, p.text("#notice"), "cut short")
	assert.Equal(t, "Node.onExit sceneB", p.press(input.End, 'n', 'o'))
	assert.Contains(t, p.text(".line.here"), "EnterOn(onExit")
	assert.Empty(t, p.texts("#picture"), "a trace alone has no pictures")
}

func TestATraceWithNoStateHasNoPanels(t *testing.T) {
	assert.Equal(t, "This trace has no records.", open(t, viewOf(t, header)).text("#notice"))

	p := open(t, viewOf(t, header+`{"phase":"exit","call":"Game.over","args":{"score":3}}`))
	assert.Contains(t, p.call(), "Game.over → score=3")
	assert.Empty(t, p.texts("#state"))
}

func TestARunPastTheLimitSaysSo(t *testing.T) {
	p := open(t, pageOf(t, 0, "03_mainloop", "-renderer", "none", "-do", "frames 16000"))
	t.Log(p.MustEval(timings).Str())

	assert.Contains(t, p.text("#notice"), "only the first 1,000,000 records")
	last := p.press('a', 'r', input.End)
	assert.Contains(t, last, p.text(".row[aria-selected=true] .method"))
	assert.True(t, p.MustEval(`() => {
		const row = document.querySelector(".row[aria-selected=true]").getBoundingClientRect(), box = list.getBoundingClientRect();
		return row.top >= box.top && row.bottom <= box.bottom + 1;
	}`).Bool(), "the last row is in sight")
}

func TestCtrlCLeavesAWholePage(t *testing.T) {
	file := filepath.Join(t.TempDir(), "run.html")
	run := exec.Command(filepath.Join(programs, "01_winmain"), "-headless", "-realtime", "-do", "wait 60", "-html", file)
	out, err := run.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, run.Start())
	_, err = out.Read(make([]byte, 1)) // it is running
	require.NoError(t, err)
	require.NoError(t, run.Process.Signal(os.Interrupt))
	require.NoError(t, run.Wait())

	p := open(t, file)
	assert.Contains(t, p.press(input.End), "Application.destructor")
	assert.Empty(t, p.texts("#notice"))
}
