package glassloop

import (
	"errors"
	"flag"
	"sync/atomic"

	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/chapters/05_android_glthread/activity"
	"github.com/glassloop/glassloop/chapters/05_android_glthread/phone"
	"github.com/glassloop/glassloop/internal/script"
	"github.com/glassloop/glassloop/platform"
)

// Android is the host of chapter 05: a simulated phone, whose GL thread runs the
// game. Any game runs on it unchanged:
//
//	glassloop.Main(glassloop.Program{Delegate: game, Host: &glassloop.Android{}})
type Android struct {
	activity.Options

	driver *script.Driver
	phone  *phone.Phone
}

// Flags declares -release-context.
func (h *Android) Flags(flags *flag.FlagSet) {
	flags.BoolVar(&h.ReleaseContextOnPause, "release-context", h.ReleaseContextOnPause,
		"give up the context at each pause, so that each return is a reload")
}

// Prepare returns the steps of a phone, and gives each a key unless the program has its own.
func (h *Android) Prepare(s *Session) ([]Verb, error) {
	if s.Program.Delegate == nil {
		return nil, errNoDelegate
	}
	h.driver = s.NewDriver()
	verbs, keys := h.driver.Verbs(), []KeyBinding{{platform.KeyEscape, "key back"}, {"m", "key menu"}}
	add := func(key platform.Key, name, help string, call func(*phone.Phone)) {
		verbs, keys = append(verbs, script.Simple(name, help, func() { call(h.phone) })), append(keys, KeyBinding{key, name})
	}
	add("h", "home", "press Home: a pause, and the surface goes", (*phone.Phone).Home)
	add("r", "return", "come back to the game", (*phone.Phone).Return)
	add("l", "lock", "lock the screen: a pause, and the surface stays", (*phone.Phone).Lock)
	add("u", "unlock", "unlock it", (*phone.Phone).Unlock)
	add("o", "rotate", "turn the phone through a right angle", (*phone.Phone).Rotate)
	add("c", "lose-context", "have the next swap find the context lost", (*phone.Phone).LoseContext)
	add("n", "recreate", "destroy the activity and make a new one", (*phone.Phone).Recreate)
	if s.Program.Keys == nil {
		s.Program.Keys = keys
	}
	return verbs, nil
}

// Run boots the phone, is its UI thread until the game ends, and closes it.
func (h *Android) Run(s *Session, steps Script) (code int, err error) {
	return app.ExitSuccess, s.Drive(h.driver, s.Recorder.Thread("ui"), steps, func() (err error) {
		var crash atomic.Pointer[error] // the first, on the GL thread or a worker
		h.phone, err = phone.Boot(phone.Config{
			Options: h.Options, Game: s.Program.Delegate, Title: s.Program.name(),
			System: s.System, Clock: s.watchable(), Refresh: s.DT, Recorder: s.Recorder, Wrap: h.driver.Wrap,
			Uncaught: func(cause any) { crash.CompareAndSwap(nil, new(s.Recovered(cause))) },
		})
		if err != nil {
			return err
		}
		defer func() {
			// A panic on this thread is described first, since closing makes more calls.
			if cause := recover(); cause != nil {
				err = s.Recovered(cause)
			}
			h.driver.Stop()
			closing := h.phone.Close()
			if first := crash.Load(); first != nil {
				err = errors.Join(err, *first)
			}
			err = errors.Join(err, closing)
		}()
		h.playScript()
		h.phone.Run()
		return nil
	})
}

// playScript lets frames through one at a time, for as long as the script waits.
// The steps themselves are played inside Poll.
func (h *Android) playScript() {
	for h.phone.Poll() && h.driver.Holding() {
		if h.phone.Frames(1) > 0 {
			h.driver.EndFrame()
		} else if h.phone.Poll() {
			// The game is hidden. Time can pass, but a frames step is an error.
			h.phone.Window().Wait(platform.Forever)
		}
	}
}
