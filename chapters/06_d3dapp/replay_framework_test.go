package main

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/glassloop/glassloop/chapters/06_d3dapp/d3dapp"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/tracetest"
)

var (
	inside  = trace.NewCall("Harness.inside", "The test does what the recorded program did to itself.")
	outside = trace.NewCall("Harness.outside", "The test does what another program did to the recorded one.")
)

// replayFramework does to our framework what a d3dapp recording did to the original.
func replayFramework(t *testing.T, recording []line, setUp func(*probe)) (theirs, ours []string) {
	r, p := newRig(nextSize(recording), false), newProbe()
	r.settle = 10 // a second of being lost
	if setUp != nil {
		setUp(p)
	}
	for i, l := range recording {
		switch {
		case l.call == "IDirect3D9.CreateDevice":
			r.options.FullScreen = l.args["windowed"] == "0"
		case !strings.HasPrefix(l.call, "Harness."):
		case recording[i-1].call == "App.InvalidateDeviceObjects": // in the middle of a recovery
			p.onInvalidate = func() {
				r.options.Trace.Mark(inside, trace.String("action", l.args["action"]))
				r.Lose()
			}
		default:
			r.steps = append(r.steps, func() { r.act(t, p, recording[i:]) })
		}
	}
	err := r.run(p)
	if p.leaks == "" {
		tracetest.Rules(t, r)
	}

	timed := slices.ContainsFunc(recording, func(l line) bool { return l.args["elapsed"] == "under-0.7s" })
	exit := line{"Process.exit", map[string]string{"code": "0"}}
	if err != nil {
		exit.args["code"] = "1"
	}
	return essentials(recording), essentials(append(asRecording(r.Records(), timed), exit))
}

// nextSize returns the size in the next WM_SIZE.
func nextSize(recording []line) image.Point {
	l := recording[slices.IndexFunc(recording, func(l line) bool { return l.call == "MsgProc.WM_SIZE" })]
	return sizeIn(l)
}

func sizeIn(l line) image.Point {
	w, _ := strconv.Atoi(l.args["w"])
	h, _ := strconv.Atoi(l.args["h"])
	return image.Pt(w, h)
}

// act plays the stimulus that rest starts with.
func (r *rig) act(t *testing.T, p *probe, rest []line) {
	action, call := rest[0].args["action"], inside
	if rest[0].call == outside.Name {
		call = outside
	}
	r.options.Trace.Mark(call, trace.String("action", action))

	switch action {
	case "post-CLOSE":
		r.post(platform.CloseRequested)
	case "make-fail":
		p.fails[rest[0].args["callback"]] = errBroken
	case "Pause(true)", "Pause(false)":
		r.framework.Pause(action == "Pause(true)")
	case "command-TOGGLEFULLSCREEN":
		r.press(d3dapp.KeyFullScreen)
	case "command-CHANGEDEVICE":
		r.press(d3dapp.KeyChangeDevice)
	case "toggle-frame-moving", "command-TOGGLESTART":
		r.press(d3dapp.KeyFreeze)
	case "single-step", "command-SINGLESTEP":
		r.press(d3dapp.KeyStep)
	case "send-ENTERSIZEMOVE", "send-ENTERMENULOOP": // we have no menus, and a drag pauses alike
		r.post(platform.DragBegan)
	case "send-EXITSIZEMOVE", "send-EXITMENULOOP":
		r.post(platform.DragEnded)
	case "InvalidateRect":
		r.post(platform.Exposed)
	case "SetWindowPos-grow", "resize", "ShowWindow(SW_MAXIMIZE)":
		r.window.Resize(nextSize(rest))
		r.post(platform.Exposed)
	case "send-SIZE_MINIMIZED":
		r.post(platform.Minimized)
	case "send-SIZE_RESTORED":
		r.post(platform.Restored)
	case "ShowWindow(SW_MINIMIZE)":
		r.window.Minimize()
	case "SetForegroundWindow(desktop)", "activate-other":
		r.post(platform.Unfocused)
	case "ShowWindow(SW_RESTORE)", "activate-self":
		if size, _ := r.window.Size(); size != r.options.Size && !r.framework.Settings().FullScreen {
			r.window.Resize(r.options.Size) // it was maximised
		}
		r.window.Restore()
		r.post(platform.Focused)
	default:
		t.Fatalf("the replay does not know the action %q", action)
	}
}

// asRecording writes our trace as the recordings are written: a line a call, with its results.
func asRecording(log trace.Log, timed bool) (lines []line) {
	var open []line
	frozen := false
	for _, r := range log {
		l := line{r.Call.Name, map[string]string{}}
		if r.Phase == trace.Exit {
			l, open = open[len(open)-1], open[:len(open)-1]
		}
		for _, arg := range r.Args {
			if l.args[arg.Key] = arg.Value(); arg.Kind == trace.KindBool {
				l.args[arg.Key] = fmt.Sprint(arg.Number)
			}
		}
		if r.Phase == trace.Exit {
			continue
		}
		if r.Phase == trace.Enter {
			open = append(open, l)
		}
		switch elapsed := r.Args.Get("elapsed").Number; l.call {
		case "CD3DApplication.ToggleStart", "CD3DApplication.SingleStep":
			frozen = l.args["frozen"] != "0"
		case "CD3DApplication.DisplayErrorMsg":
			l = line{"User32.MessageBox", map[string]string{"icon": map[string]string{"0": "warning", "1": "error"}[l.args["fatal"]]}}
		case "App.FrameMove": // the recordings give its time only where that is the point
			switch {
			case frozen:
				l.args["elapsed"] = fmt.Sprintf("%.3f", elapsed)
			case timed:
				l.args["elapsed"] = map[bool]string{true: "under-0.7s", false: "over-0.7s"}[elapsed < 0.7]
			default:
				delete(l.args, "elapsed")
			}
		}
		lines = append(lines, l)
	}
	return lines
}

// essentials keeps what is compared: the callbacks, the device's calls and
// results, the sleeps, the error reports, the exit code, and the stimuli that
// came at a known moment.
func essentials(lines []line) (kept []string) {
	for _, l := range lines {
		switch text := l.spell("type", "vp", "windowed", "w", "h", "elapsed", "ms", "icon", "code", "hr"); {
		case l.call == "App.ConfirmDevice": // how often depends on the machine
			if !slices.Contains(kept, l.call) {
				kept = append(kept, l.call)
			}
		case l.call == inside.Name:
			kept = append(kept, l.args["action"])
		case strings.HasPrefix(l.call, "App."), strings.HasPrefix(l.call, "IDirect3D") && l.call != "IDirect3DDevice9.Release",
			l.call == "Kernel32.Sleep", l.call == "User32.MessageBox", l.call == "Process.exit":
			kept = append(kept, text)
		}
		kept = fold(kept)
	}
	return kept
}

// fold drops a frame, a repaint or a poll that repeats the one before it, as the recordings do.
func fold(lines []string) []string {
	for _, n := range []int{2, 3} {
		end := len(lines)
		if end >= 2*n && slices.Equal(lines[end-2*n:end-n], lines[end-n:]) &&
			(strings.HasPrefix(lines[end-1], "Present") || strings.HasPrefix(lines[end-1], "TestCooperativeLevel")) {
			return lines[:end-n]
		}
	}
	return lines
}
