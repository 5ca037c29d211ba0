package trace

import (
	"math"
	"strconv"
	"time"
)

// Kind is the type of an Arg's value.
type Kind uint8

// The kinds, which are JSON's.
const (
	KindString Kind = iota
	KindNumber
	KindBool
)

// An Arg is an argument or a result of a call. It holds no interface, so
// making one never allocates.
type Arg struct {
	Key    string
	Kind   Kind
	Text   string
	Number float64 // 1 or 0 for KindBool
}

// String makes a text argument.
func String(key, value string) Arg { return Arg{Key: key, Text: value} }

// Int makes a whole-number argument.
func Int(key string, value int) Arg { return Float(key, float64(value)) }

// Float makes a number argument.
func Float(key string, value float64) Arg { return Arg{Key: key, Kind: KindNumber, Number: value} }

// Seconds makes a number argument from a duration.
func Seconds(key string, value time.Duration) Arg { return Float(key, float64(value)/1e9) }

// Bool makes a true-or-false argument.
func Bool(key string, value bool) Arg {
	arg := Arg{Key: key, Kind: KindBool}
	if value {
		arg.Number = 1
	}
	return arg
}

// Value spells the argument's value for people, fractions to seven digits.
func (a Arg) Value() string {
	switch a.Kind {
	case KindNumber:
		if whole := int64(a.Number); float64(whole) == a.Number && math.Abs(a.Number) < 1e15 {
			return strconv.FormatInt(whole, 10)
		}
		return strconv.FormatFloat(a.Number, 'g', 7, 64)
	case KindBool:
		return strconv.FormatBool(a.Number != 0)
	default:
		return a.Text
	}
}

// IsTime reports whether the argument is a measure of time, or a count of
// sleeps, and so differs between two runs on a real clock.
func (a Arg) IsTime() bool {
	switch a.Key {
	case "dt", "ms", "ns", "time", "times", "elapsed", "waited":
		return a.Kind == KindNumber
	default:
		return false
	}
}

// Args are the arguments of one record, in the order given.
type Args []Arg

// Get returns the argument with this key, or the zero Arg.
func (args Args) Get(key string) Arg {
	for _, arg := range args {
		if arg.Key == key {
			return arg
		}
	}
	return Arg{}
}
