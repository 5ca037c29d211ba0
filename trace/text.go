package trace

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Label spells a record for people as its call and subject: "Node.onEnter sceneA".
func (r *Record) Label() string {
	if r.Subject.Name == "" {
		return Printable(r.Call.Name)
	}
	return Printable(r.Call.Name + " " + r.Subject.Name)
}

// String spells the arguments for people: `child=ship z=2 text="Game over"`.
func (args Args) String() string {
	var text strings.Builder
	for i, arg := range args {
		if i > 0 {
			text.WriteByte(' ')
		}
		value := arg.Value()
		if value == "" || strings.Contains(value, " ") {
			value = `"` + value + `"`
		}
		text.WriteString(arg.Key + "=" + value)
	}
	return Printable(text.String())
}

// Printable escapes the control characters in a name, so that whatever a game
// calls its nodes, printing a trace cannot move the cursor or forge a line.
func Printable(text string) string {
	if !strings.ContainsFunc(text, unprintable) {
		return text
	}
	var safe strings.Builder
	for _, c := range text {
		if unprintable(c) {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(c), "'"))
		} else {
			safe.WriteRune(c)
		}
	}
	return safe.String()
}

func unprintable(c rune) bool {
	if c < utf8.RuneSelf {
		return c < ' ' || c == 0x7f
	}
	return c == utf8.RuneError || unicode.In(c, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
