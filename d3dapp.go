package glassloop

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/d3dapp"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/device"
	"github.com/glassloop/glassloop/chapters/06_d3dapp/game"
	"github.com/glassloop/glassloop/internal/script"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/profile"
)

// D3DApp is the host of chapter 06: the framework of the DirectX 9 SDK. A Win32
// window gets a real Direct3D 9 device, and any other the simulated one.
type D3DApp struct {
	// App is the program to run. If it is nil, that is the Program's Delegate.
	App   d3dapp.App
	Title string
	// Timers are the calls whose times are reported at the end, as trace.NewFilter takes them.
	Timers []string

	fullScreen bool
	session    *Session
	driver     *script.Driver
	system     device.System
	framework  *d3dapp.Framework
	timers     *profile.Profile
	taken      bool // a lose step has had no regain yet
}

// D3DAppKeys returns the keys of chapter 06.
func D3DAppKeys() []KeyBinding {
	return []KeyBinding{
		{"l", "lose"}, {"r", "regain"}, {"f", "fullscreen"}, {platform.KeySpace, "freeze"}, {"s", "step"}, {"d", "change-device"},
	}
}

// Flags declares -fullscreen.
func (h *D3DApp) Flags(flags *flag.FlagSet) {
	flags.BoolVar(&h.fullScreen, "fullscreen", false, "start in full screen")
}

// Prepare returns the steps of a Direct3D program.
func (h *D3DApp) Prepare(s *Session) ([]Verb, error) {
	if h.App == nil && s.Program.Delegate == nil {
		return nil, errNoDelegate
	}
	h.session, h.driver, h.system, h.taken = s, s.NewDriver(), direct3D(s), false
	h.driver.Pumped = true
	if err := h.startTimers(); err != nil {
		return nil, err
	}
	// A command goes by way of its accelerator, as it does for a user.
	command := func(name, help string, key platform.Key) Verb {
		return script.Simple(name, help, func() {
			h.framework.Window().Post(platform.Event{Kind: platform.KeyPressed, Key: key})
			h.framework.Window().Post(platform.Event{Kind: platform.KeyReleased, Key: key})
		})
	}
	return append(h.driver.Verbs(),
		script.Simple("lose", "take the graphics card away; a real device goes full screen first", h.lose),
		script.Simple("regain", "give it back", h.regain),
		command("fullscreen", "go to full screen, or come back", d3dapp.KeyFullScreen),
		command("freeze", "stop the animation, or start it again", d3dapp.KeyFreeze),
		command("step", "freeze, and move on by a tenth of a second", d3dapp.KeyStep),
		command("change-device", "destroy the device and make another", d3dapp.KeyChangeDevice),
	), nil
}

func (h *D3DApp) lose() {
	// A real windowed device shares the card, and no program can make it lose that.
	if _, simulated := h.system.(*device.Simulator); !simulated && !h.framework.Settings().FullScreen {
		h.framework.ToggleFullScreen()
	}
	h.taken = true
	h.system.Lose()
}

func (h *D3DApp) regain() {
	h.taken = false
	h.system.Regain()
}

// Run is the body of WinMain: Create, Run, and the code timers' report.
func (h *D3DApp) Run(s *Session, steps Script) (code int, err error) {
	program, main := h.App, s.Recorder.Thread("main")
	if program == nil {
		program = &game.App{Delegate: s.Program.Delegate, FixedInterval: s.DT != 0}
	}
	h.framework = d3dapp.New(program, d3dapp.Options{
		System: scriptedDirect3D{h.system, h}, Clock: s.watchable(), Trace: main, Warn: s.complain,
		Title: cmp.Or(h.Title, s.Program.name()), Size: cmp.Or(s.Size, image.Pt(960, 640)), Interval: s.DT, FullScreen: h.fullScreen,
	})
	err = s.Drive(h.driver, main, steps, func() error {
		if err := h.framework.Create(); err != nil {
			return err
		}
		return h.framework.Run()
	})
	if err != nil {
		s.outputs.flush()
		return app.ExitFailure, err
	}
	return app.ExitSuccess, h.reportTimers()
}

// startTimers stands in for the original's code timers, which had to be placed by hand. The trace has it all already.
func (h *D3DApp) startTimers() error {
	s := h.session
	if h.timers = nil; len(h.Timers) == 0 || s.quiet {
		return nil
	}
	filter, err := trace.NewFilter(h.Timers...)
	if err != nil {
		return err
	}
	if h.timers = profile.New(profile.Wall); s.Virtual() {
		h.timers = profile.New(profile.Run)
	}
	s.Sinks = append(s.Sinks, filter.To(h.timers))
	return nil
}

func (h *D3DApp) reportTimers() error {
	if h.timers == nil {
		return nil
	}
	var report strings.Builder
	rows := h.timers.Rows()
	if report.WriteString("\nCode timers"); h.session.Virtual() {
		report.WriteString(", on the virtual clock, where only waiting takes time (-realtime measures the work)")
	}
	report.WriteString(":\n")
	var instant []string
	rows = slices.DeleteFunc(rows, func(row profile.Row) bool {
		if row.Total == 0 {
			instant = append(instant, fmt.Sprintf("%s x %d", row.Call[strings.LastIndex(row.Call, ".")+1:], row.Calls))
		}
		return row.Total == 0
	})
	err := profile.WriteTable(&report, rows)
	if instant != nil {
		fmt.Fprintf(&report, "Took no time: %s\n", strings.Join(instant, ", "))
	}
	h.session.Printf("%s", report.String())
	return err
}

// scriptedDirect3D puts the script between the framework and its window and device.
type scriptedDirect3D struct {
	device.System
	host *D3DApp
}

func (s scriptedDirect3D) Open(spec platform.WindowSpec) (platform.Window, error) {
	window, err := s.System.Open(spec)
	if err != nil {
		return nil, err
	}
	return s.host.driver.Wrap(window), nil
}

func (s scriptedDirect3D) CreateDevice(settings device.Settings) (device.Driver, error) {
	driver, err := s.System.CreateDevice(settings)
	if err != nil {
		return nil, err
	}
	return scriptedDevice{driver, s.host, func() (*image.RGBA, error) {
		// Some drivers go on drawing while lost, but nobody sees those frames.
		if err := driver.TestCooperativeLevel(); err != nil {
			return nil, err
		}
		return driver.ReadPixels(nil)
	}}, nil
}

type scriptedDevice struct {
	device.Driver
	host *D3DApp
	read func() (*image.RGBA, error)
}

// Present is what the frames step counts, whether it succeeds or not.
func (d scriptedDevice) Present() error {
	d.host.session.Camera.Capture(d.read)
	d.host.driver.EndFrame()
	return d.Driver.Present()
}

func (d scriptedDevice) TestCooperativeLevel() error {
	err := d.Driver.TestCooperativeLevel()
	if h := d.host; h.taken && errors.Is(err, device.ErrLost) && h.driver.WaitingForFrames() {
		h.driver.Fail(errors.New(`no frame will come while the device is lost; use "wait SECONDS" to let time pass, then "regain"`))
	}
	return err
}
