package viewer

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/trace"
)

func TestAnExitIsInTheLayerIfItsEnterIs(t *testing.T) {
	page := newPage(t, nil, "A.outer n=1")
	feed(t, page, `"call":"A.outer","args":{"n":1}`+enter, `"call":"A.inner","depth":1`, `"call":"A.other","thread":"gl"`, `"call":"A.outer"`+exit)
	c := contentOf(t, page)

	assert.Equal(t, []int{1, 0, 0, 1}, c.Records.Layer.numbers())
	assert.Equal(t, []int{-1, 0, -1, 0}, c.Records.Parent.numbers())
}

func TestABrokenRuleIsMarkedAtItsRecord(t *testing.T) {
	c := after(t, made("ship", 1), on("Node.onEnter", "ship", 1, ""), on("Node.onEnter", "ship", 1, ""))

	require.Len(t, c.Violations, 1)
	assert.Equal(t, 2, c.Violations[0].At)
	assert.Contains(t, c.Violations[0].Detail, "ship")
}

func TestThePageKeepsWhyItsRunFailed(t *testing.T) {
	page := newPage(t, nil)
	page.Fail(errors.New("panic: boom\n  at game.go:3"))

	assert.Equal(t, "panic: boom\n  at game.go:3", contentOf(t, page).Failure)
}

func TestSourceComesOnlyFromTheFilesHandedOver(t *testing.T) {
	const code = "package game\n\tdefer t.Enter(call).Exit()\n"
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("secret.go", []byte(code), 0o666))
	here, err := os.Getwd()
	require.NoError(t, err)

	page := newPage(t, fstest.MapFS{"game.go": {Data: []byte(code)}, "unused.go": {}})
	for _, source := range []string{"game.go:2", "game.go:1", "game.go:99", "secret.go:2", "../game.go:2", strings.ReplaceAll(here, `\`, "/") + "/secret.go:2"} {
		feed(t, page, `"call":"A.b","src":"`+source+`"`)
	}
	c := contentOf(t, page)

	assert.Equal(t, map[string]string{"game.go": code}, c.Files)
	assert.Equal(t, 2, c.Sites[0].Line)
	for _, site := range c.Sites[1:] {
		assert.Empty(t, site.File, site.Source)
	}
}

func TestNothingInATraceReachesTheHTML(t *testing.T) {
	const name = "</script><!--<b>\u2028\xff"
	page, err := New(trace.Header{Program: name}, nil)
	require.NoError(t, err)
	page.Write(&trace.Record{Thread: name, Call: trace.NewCall(name, name), Subject: trace.Subject{Name: name}, Args: trace.Args{trace.String(name, name)}})

	packed := regexp.MustCompile(`gzip">[A-Za-z0-9+/=]+<`)
	assert.Equal(t, packed.ReplaceAllString(htmlOf(t, newPage(t, nil)), ""), packed.ReplaceAllString(htmlOf(t, page), ""))
	assert.Equal(t, `</script><!--<b>\u2028\ufffd`, contentOf(t, page).Sites[0].Note)
}

func TestTheScriptsCannotMakeMarkupOrEndTheirOwnElement(t *testing.T) {
	assert.NotRegexp(t, `(?i)innerHTML|outerHTML|insertAdjacentHTML|document\.write|</script|<!--`, join("web/*.js"))
}

func TestAFullPageTakesNoMoreAndSaysSo(t *testing.T) {
	page, record := newPage(t, nil), trace.Record{Phase: trace.Mark, Call: trace.NewCall("A.b", "")}
	for range MaxRecords {
		page.Write(&record)
	}
	require.False(t, page.Full())

	assert.Zero(t, testing.AllocsPerRun(1000, func() {
		page.Write(&record)
		page.Photograph(nil)
	}))
	assert.True(t, page.Full())
	assert.Equal(t, MaxRecords, page.content.Length)
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestAFailedWriteIsReportedOnce(t *testing.T) {
	assert.Equal(t, syscall.ENOSPC, newPage(t, nil).WriteHTML(fullDisk{}))
}
