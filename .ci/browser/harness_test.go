package browser

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	chromium *rod.Browser
	programs string // the folder that they are built in
	chapters = []string{"01_winmain", "02_run", "03_mainloop", "04_scene", "05_android_glthread", "06_d3dapp"}
)

func TestMain(m *testing.M) {
	code, err := withChromium(m.Run)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(code)
}

func withChromium(run func() int) (code int, err error) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		return 1, err
	}
	if programs, err = os.MkdirTemp("", "glassloop-browser"); err != nil {
		return 1, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(programs)) }()

	build := exec.Command("go", "build", "-C", "../..", "-o", programs, "./cmd/glassloop")
	for _, chapter := range chapters {
		build.Args = append(build.Args, "./chapters/"+chapter)
	}
	if output, err := build.CombinedOutput(); err != nil {
		return 1, fmt.Errorf("%w: %s", err, output)
	}

	// Chromium will not start its sandbox as root.
	process := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("no-first-run").
		Set("disable-background-networking").Set("disable-component-update").Set("disable-sync")
	address, err := process.Launch()
	if err != nil {
		return 1, err
	}
	defer process.Cleanup()
	chromium = rod.New().ControlURL(address).NoDefaultDevice()
	if err := chromium.Connect(); err != nil {
		process.Kill()
		return 1, err
	}
	return run(), chromium.Close()
}

// pageOf runs a chapter with -html, and returns the page's file.
func pageOf(t *testing.T, wantCode int, chapter string, args ...string) string {
	file := filepath.Join(t.TempDir(), "run.html")
	run := exec.Command(filepath.Join(programs, chapter), append(args, "-headless", "-quiet", "-html", file)...)
	output, _ := run.CombinedOutput()
	require.Equal(t, wantCode, run.ProcessState.ExitCode(), "%s", output)
	return file
}

// viewOf returns the page that "glassloop view" makes of a trace.
func viewOf(t *testing.T, trace string) string {
	file := filepath.Join(t.TempDir(), "run.html")
	view := exec.Command(filepath.Join(programs, "glassloop"), "view", "-", "-o", file)
	view.Stdin = strings.NewReader(trace)
	output, err := view.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return file
}

// traceOf runs a chapter, and returns its trace.
func traceOf(t *testing.T, chapter string, args ...string) string {
	file := filepath.Join(t.TempDir(), "run.jsonl")
	pageOf(t, 0, chapter, append(args, "-trace", file)...)
	trace, err := os.ReadFile(file)
	require.NoError(t, err)
	return string(trace)
}

// A tab is an open page. The test fails if one of its scripts throws.
type tab struct {
	*rod.Page
	t *testing.T
}

func open(t *testing.T, file string) tab {
	page := chromium.MustPage().Timeout(time.Minute).WithPanic(func(failure any) { t.Fatal(failure) })
	page.MustSetViewport(1280, 720, 1, false)
	page.MustEvalOnNewDocument(`
		window.thrown = [];
		addEventListener("error", (event) => thrown.push(event.message));
		new MutationObserver(() => (window.readyAt = performance.now())).observe(document, { subtree: true, attributeFilter: ["data-ready"] });`)
	page.MustNavigate("file://" + file).MustElement("body[data-ready]")
	t.Cleanup(func() {
		assert.Empty(t, page.MustEval(`() => thrown`).Arr())
		page.MustClose()
	})
	return tab{page, t}
}

// texts returns the text of each visible element that a selector finds, with its white space evened out.
func (p tab) texts(selector string) []string {
	texts := []string{}
	found := p.MustEval(`(selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility()).map((e) => e.innerText)`, selector)
	for _, text := range found.Arr() {
		texts = append(texts, strings.Join(strings.Fields(text.Str()), " "))
	}
	return texts
}

func (p tab) text(selector string) string { return strings.Join(p.texts(selector), " | ") }

// call returns the current call as the page's heading has it.
func (p tab) call() string { return p.text("#call") }

// press presses keys, and returns the call that they lead to.
func (p tab) press(keys ...input.Key) string {
	p.Keyboard.MustType(keys...)
	return p.call()
}

func (p tab) click(selector string) string {
	p.MustElement(selector).MustClick()
	return p.call()
}

// find goes to the next call that fits a search.
func (p tab) find(query string) string {
	p.Keyboard.MustType(input.Slash)
	p.MustInsertText(query)
	return p.press(input.Enter, input.Escape)
}

func (p tab) prefer(scheme string) {
	features := []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	require.NoError(p.t, proto.EmulationSetEmulatedMedia{Features: features}.Call(p))
	p.MustElement("html[data-theme=" + scheme + "]")
}
