package platform

import "strconv"

// Key names a key, in lower case. Letters and digits are themselves ("a", "7"),
// function keys are "f1" to "f12", and the rest are the constants below.
type Key string

// The keys that have names. Back and Menu are Android's.
const (
	KeySpace     Key = "space"
	KeyEnter     Key = "enter"
	KeyEscape    Key = "escape"
	KeyTab       Key = "tab"
	KeyBackspace Key = "backspace"
	KeyDelete    Key = "delete"
	KeyLeft      Key = "left"
	KeyRight     Key = "right"
	KeyUp        Key = "up"
	KeyDown      Key = "down"
	KeyHome      Key = "home"
	KeyEnd       Key = "end"
	KeyPageUp    Key = "pageup"
	KeyPageDown  Key = "pagedown"
	KeyShift     Key = "shift"
	KeyControl   Key = "control"
	KeyAlt       Key = "alt"
	KeyBack      Key = "back"
	KeyMenu      Key = "menu"
)

// Keys lists every key.
func Keys() []Key {
	keys := []Key{
		KeySpace, KeyEnter, KeyEscape, KeyTab, KeyBackspace, KeyDelete,
		KeyLeft, KeyRight, KeyUp, KeyDown, KeyHome, KeyEnd, KeyPageUp, KeyPageDown,
		KeyShift, KeyControl, KeyAlt, KeyBack, KeyMenu,
	}
	for _, char := range "abcdefghijklmnopqrstuvwxyz0123456789" {
		keys = append(keys, Key(char))
	}
	for n := 1; n <= 12; n++ {
		keys = append(keys, Key("f"+strconv.Itoa(n)))
	}
	return keys
}
