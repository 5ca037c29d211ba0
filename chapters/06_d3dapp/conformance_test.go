package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/06_d3dapp/device"
)

// An account says how we stand to one recording. With no edits and no excuse, we match it.
type account struct {
	setUp   func(*probe) // how the recorded program misbehaved
	edits   []edit       // all that we do differently
	notOurs string       // why the recording does not apply
}

// An edit turns some lines of a recording into ours. Lines are separated by "; ".
type edit struct{ theirs, ours string }

const (
	frame     = "App.FrameMove; App.Render; Present hr=S_OK"
	lostFrame = "App.FrameMove; App.Render; Present hr=D3DERR_DEVICELOST; Sleep ms=100; TestCooperativeLevel hr=D3DERR_DEVICENOTRESET"
	errorBox  = "MessageBox icon=error"
)

var (
	errBroken = errors.New("broken on purpose")

	exitsWithOne = edit{"exit code=0", "exit code=1"}
	drawsAtOnce  = edit{"App.RestoreDeviceObjects; Sleep ms=100; TestCooperativeLevel hr=S_OK", "App.RestoreDeviceObjects"}
	stepsATenth  = edit{"App.FrameMove elapsed=0.000", "App.FrameMove elapsed=0.100"}
)

func reports(failure string) edit { return edit{failure, failure + "; " + errorBox} }

func failing(callback string, err error) func(*probe) {
	return func(p *probe) { p.fails[callback] = err }
}

func differs(edits ...edit) account { return account{edits: edits} }

var accounts = map[string]account{
	"d3dapp-startup-exit":      {},
	"d3dapp-change-device":     {},
	"d3dapp-fullscreen-toggle": {},
	"d3dapp-maximize":          {},
	"d3dapp-minimize":          {},
	"d3dapp-move-drag":         {},
	"d3dapp-pause-nested":      {},
	"d3dapp-resize-drag":       {},
	"d3dapp-resize-frozen":     {},
	"d3dapp-unfocus-windowed":  {},
	"d3dapp-confirm-software": {setUp: func(p *probe) {
		p.confirm = func(s device.Settings) bool { return s.Processing == device.Software }
	}},
	"d3dapp-fail-init-once": {setUp: func(p *probe) { p.fails["InitDeviceObjects"], p.failsOnce = errBroken, true }},

	"d3dapp-fail-onetime":        {setUp: failing("OneTimeSceneInit", errBroken), edits: []edit{exitsWithOne}},
	"d3dapp-fail-init":           {setUp: failing("InitDeviceObjects", errBroken), edits: []edit{exitsWithOne}},
	"d3dapp-fail-init-media":     {setUp: failing("InitDeviceObjects", fs.ErrNotExist), edits: []edit{exitsWithOne}},
	"d3dapp-fail-restore":        {setUp: failing("RestoreDeviceObjects", errBroken), edits: []edit{exitsWithOne}},
	"d3dapp-fail-restore-resize": differs(exitsWithOne),
	"d3dapp-later-fail-render":   differs(exitsWithOne),
	"d3dapp-fail-framemove":      differs(exitsWithOne, reports("App.FrameMove hr=E_FAIL")),
	"d3dapp-fail-render":         differs(exitsWithOne, reports("App.Render hr=E_FAIL")),
	"d3dapp-loss-restore-fails":  differs(exitsWithOne, reports("App.RestoreDeviceObjects hr=E_FAIL; App.InvalidateDeviceObjects")),
	"d3dapp-loss-leak": {
		setUp: func(p *probe) { p.leaks = device.Default },
		edits: []edit{exitsWithOne, reports("Reset windowed=0 w=1024 h=768 hr=D3DERR_INVALIDCALL")},
	},
	"d3dapp-bug-exit-leak": {
		setUp: func(p *probe) { p.leaks = device.Managed },
		edits: []edit{exitsWithOne, {"App.FinalCleanup; App.FinalCleanup", "App.FinalCleanup"}},
	},
	"d3dapp-confirm-none": {
		setUp: func(p *probe) { p.confirm = func(device.Settings) bool { return false } },
		edits: []edit{exitsWithOne, {errorBox + "; App.FinalCleanup", errorBox}},
	},

	"d3dapp-loss":                   differs(drawsAtOnce, edit{"App.FrameMove elapsed=over-0.7s; App.Render; Present hr=S_OK; App.FrameMove elapsed=under-0.7s", "App.FrameMove elapsed=under-0.7s"}),
	"d3dapp-loss-outside":           differs(drawsAtOnce),
	"d3dapp-later-window-size-kept": differs(drawsAtOnce),
	"d3dapp-loss-again": differs(edit{
		"Reset windowed=0 w=1024 h=768 hr=S_OK; " + drawsAtOnce.theirs + "; " + frame + "; post-CLOSE; App.InvalidateDeviceObjects",
		"Reset windowed=0 w=1024 h=768 hr=D3DERR_DEVICELOST; Sleep ms=100; TestCooperativeLevel hr=D3DERR_DEVICELOST; post-CLOSE",
	}),
	"d3dapp-loss-minimize": differs(edit{
		"ShowWindow(SW_RESTORE)",
		"ShowWindow(SW_RESTORE); " + strings.Replace(lostFrame, "FrameMove", "FrameMove elapsed=under-0.7s", 1),
	}),
	"d3dapp-bug-window-size-forgotten": differs(
		edit{"ShowWindow(SW_RESTORE)", "ShowWindow(SW_RESTORE); " + lostFrame},
		edit{"Reset windowed=1 w=1024 h=768 hr=S_OK", "Reset windowed=1 w=400 h=319 hr=S_OK"},
	),
	"d3dapp-resize-outside": differs(edit{
		frame + "; post-CLOSE",
		frame + "; App.InvalidateDeviceObjects; Reset windowed=1 w=500 h=350 hr=S_OK; App.RestoreDeviceObjects; " + frame + "; post-CLOSE",
	}),
	"d3dapp-pause-underflow":   differs(edit{"Pause(false); Pause(true); " + frame, "Pause(false); " + frame + "; Pause(true)"}),
	"d3dapp-minimize-twice":    differs(edit{"send-SIZE_RESTORED", "send-SIZE_RESTORED; " + frame}),
	"d3dapp-freeze-step":       differs(stepsATenth),
	"d3dapp-later-freeze-step": differs(stepsATenth),

	"d3dapp-fail-invalidate": {notOurs: "InvalidateDeviceObjects has no result here, since the original ignores it"},

	"go-window-triangle":            {},
	"go-reset-states":               {},
	"go-loss-foreground":            {},
	"go-loss-foreground-nowm":       {},
	"go-loss-minimize":              {},
	"go-loss-modechange":            {},
	"go-loss-outside-alttab":        {},
	"go-loss-outside-focus":         {},
	"go-loss-outside-minimize":      {},
	"go-noloss-windowed-foreground": {},
	"go-noloss-windowed-minimize":   {},
	"go-calls-while-lost": differs(edit{
		"TestCooperativeLevel hr=D3DERR_DEVICELOST; GetRenderTargetData hr=S_OK; " + probedPixels,
		"TestCooperativeLevel hr=D3DERR_DEVICELOST; GetRenderTargetData hr=D3DERR_DEVICELOST",
	}),
	"go-reset-blockers": differs(edit{
		"hr=D3DERR_INVALIDCALL; TestCooperativeLevel hr=D3DERR_DEVICENOTRESET",
		"hr=D3DERR_INVALIDCALL; TestCooperativeLevel hr=D3DERR_DEVICELOST",
	}),
	"go-glfw-cgo":              {notOurs: "it is of GLFW and OpenGL"},
	"go-modes-virtual-desktop": {notOurs: "it lists one machine's display modes"},
	"go-noloss-minimize-nowm":  {notOurs: "it shows X11 with no window manager, where minimising keeps the focus"},
}

// A line is one line of a recording.
type line struct {
	call string // in full: "IDirect3DDevice9.Reset"
	args map[string]string
}

// spell writes the call's short name, and those of the given arguments that it has.
func (l line) spell(keys ...string) string {
	text := l.call
	if !strings.HasPrefix(text, "App.") {
		_, text, _ = strings.Cut(text, ".")
	}
	for _, key := range keys {
		if value := l.args[key]; value != "" {
			text += " " + key + "=" + strings.Replace(value, "D3D_OK", "S_OK", 1)
		}
	}
	return text
}

func readRecording(t *testing.T, name string) (lines []line) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name+".txt"))
	require.NoError(t, err)
	for text := range strings.Lines(string(data)) {
		if words := strings.Fields(text); len(words) > 0 && words[0] != "#" {
			l := line{call: words[0], args: map[string]string{}}
			for _, word := range words[1:] {
				key, value, _ := strings.Cut(word, "=")
				l.args[key] = value
			}
			lines = append(lines, l)
		}
	}
	return lines
}

// edited applies the edits, each of which must find something to change.
func edited(t *testing.T, lines []string, edits []edit) []string {
	t.Helper()
	text := strings.Join(lines, "; ")
	for _, e := range edits {
		require.Contains(t, text, e.theirs, "the recording no longer differs in this way")
		text = strings.ReplaceAll(text, e.theirs, e.ours)
	}
	return strings.Split(text, "; ")
}

func TestEveryRecordingIsAccountedFor(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	require.NoError(t, err)
	require.Len(t, accounts, len(files))

	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".txt")
		t.Run(name, func(t *testing.T) {
			require.Contains(t, accounts, name)
			account, recording := accounts[name], readRecording(t, name)
			var theirs, ours []string
			switch {
			case account.notOurs != "":
				t.Skip(account.notOurs)
			case strings.HasPrefix(name, "go-"):
				theirs, ours = replayDevice(t, recording, simulatedBench())
			default:
				theirs, ours = replayFramework(t, recording, account.setUp)
			}
			assert.Equal(t, edited(t, theirs, account.edits), ours)
		})
	}
}

func TestTheDocsNameEveryDifference(t *testing.T) {
	page, err := os.ReadFile("../../docs/differences.md")
	require.NoError(t, err)
	_, section, _ := strings.Cut(string(page), "\n## Direct3D 9")
	section, _, _ = strings.Cut(section, "\n## ")

	verdicts := map[string]int{}
	for name, account := range accounts {
		verdict := "match"
		if account.notOurs != "" {
			verdict = "do not apply"
		} else if account.edits != nil {
			verdict = "differ"
		}
		verdicts[verdict]++
		assert.Equal(t, verdict != "match", slices.Contains(strings.Split(section, "`"), name), "is %s named?", name)
	}
	assert.Contains(t, section, fmt.Sprintf("%d match, %d differ and %d do not apply", verdicts["match"], verdicts["differ"], verdicts["do not apply"]))
}
