package font

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

var errDamaged = errors.New("the file is damaged, cut short or of another kind")

// extract copies one font out of a file that may hold several.
//
// A font is a list of tables, and each should start at a multiple of four bytes.
// Package sfnt insists on it, but popular fonts such as WenQuanYi Micro Hei do
// not comply. In the copy, every table does.
func extract(file []byte, index int) ([]byte, error) {
	const headerSize, entrySize = 12, 16
	number := func(b []byte) int { return int(binary.BigEndian.Uint32(b)) }
	file = slices.Clip(file) // so that an offset past the end panics, for guard to catch

	start, count := 0, 1
	collection := bytes.HasPrefix(file, []byte("ttcf"))
	if collection {
		count = number(file[8:])
	}
	if index < 0 || index >= count {
		return nil, fmt.Errorf("there is no font number %d: its fonts are numbered from 0 to %d", index, count-1)
	}
	if collection {
		start = number(file[headerSize+4*index:])
	}

	tables := int(binary.BigEndian.Uint16(file[start+4:]))
	font := append(make([]byte, 0, len(file)+3*tables), file[start:start+headerSize+tables*entrySize]...)
	for i := range tables {
		font = append(font, make([]byte, -len(font)&3)...)
		entry := font[headerSize+i*entrySize:]
		offset, length := number(entry[8:]), number(entry[12:])
		if len(font) > 2*len(file) {
			return nil, errDamaged // its tables lie on top of each other
		}
		binary.BigEndian.PutUint32(entry[8:], uint32(len(font)))
		font = append(font, file[offset:offset+length]...)
	}
	return font, nil
}
