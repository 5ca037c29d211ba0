package script

import "github.com/glassloop/glassloop/platform"

// inputVerbs returns the steps that press and type. post is given the events that a real user would cause.
func inputVerbs(post func(platform.Event)) []Verb {
	pointer := func(kinds ...platform.EventKind) func(Args) error {
		return func(a Args) error {
			for _, kind := range kinds {
				post(platform.Event{Kind: kind, X: float32(a.Float(0)), Y: float32(a.Float(1))})
			}
			return nil
		}
	}
	press := func(a Args) {
		key := platform.Key(a[0])
		post(platform.Event{Kind: platform.KeyPressed, Key: key})
		if key == platform.KeySpace {
			post(platform.Event{Kind: platform.Typed, Char: ' '})
		} else if len(key) == 1 {
			post(platform.Event{Kind: platform.Typed, Char: rune(key[0])})
		}
	}
	release := func(a Args) error {
		post(platform.Event{Kind: platform.KeyReleased, Key: platform.Key(a[0])})
		return nil
	}
	return []Verb{
		{"tap X Y", "press and release, in window pixels from the top left", pointer(platform.PointerDown, platform.PointerUp)},
		{"down X Y", "press", pointer(platform.PointerDown)},
		{"move X Y", "move the pointer", pointer(platform.PointerMoved)},
		{"up X Y", "release", pointer(platform.PointerUp)},
		{"key NAME", "press and release a key", func(a Args) error {
			press(a)
			return release(a)
		}},
		{"hold NAME", "press a key and keep it down", func(a Args) error {
			press(a)
			return nil
		}},
		{"release NAME", "let it go", release},
	}
}
