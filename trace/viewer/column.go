package viewer

import (
	"encoding/base64"
	"encoding/binary"
)

// A column is a list of numbers, each kept as its difference from the one
// before, in as few bytes as that needs. Most take one. web/trace.js reads it.
type column struct {
	last int64
	data []byte
}

func (c *column) add(n int64) {
	c.data = binary.AppendVarint(c.data, n-c.last)
	c.last = n
}

// MarshalText makes the column one string in JSON.
func (c column) MarshalText() ([]byte, error) {
	return base64.StdEncoding.AppendEncode(nil, c.data), nil
}
