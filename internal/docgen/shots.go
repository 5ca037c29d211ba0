package docgen

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

var pictureName = regexp.MustCompile(`[\w-]+\.png`)

// keepPictures compares each picture that a command has just written with the one that the page keeps.
func (v *visit) keepPictures(r request) error {
	names := pictureName.FindAllString(strings.Join(r.args, " "), -1)
	if len(names) == 0 {
		return fmt.Errorf("%s names no picture", r.shown)
	}
	for _, name := range names {
		kept := path.Join(path.Dir(v.page), "images", name)
		fresh, err := os.ReadFile(filepath.Join(v.work, name))
		if err != nil {
			return err
		}
		v.pictures[kept] = true
		if old, _ := os.ReadFile(filepath.Join(v.root, kept)); !samePicture(old, fresh) {
			v.Stale = append(v.Stale, Update{kept, "a run draws another picture", fresh})
		}
	}
	return nil
}

// samePicture allows for processors that round floating point differently: a
// colour may be off a little anywhere, and a few pixels on edges may flip.
func samePicture(a, b []byte) bool {
	const offBy, pixelsPerStray = 3, 5000
	if bytes.Equal(a, b) {
		return true
	}
	first, errA := png.Decode(bytes.NewReader(a))
	second, errB := png.Decode(bytes.NewReader(b))
	if errA != nil || errB != nil || first.Bounds() != second.Bounds() {
		return false
	}
	size, strays := first.Bounds().Size(), 0
	for y := range size.Y {
		for x := range size.X {
			if distance(first, second, x, y) > offBy {
				strays++
			}
		}
	}
	return strays <= size.X*size.Y/pixelsPerStray
}

// distance is the largest difference in any channel of a pixel, out of 255.
func distance(a, b image.Image, x, y int) uint32 {
	apart := func(p, q uint32) uint32 { return (max(p, q) - min(p, q)) >> 8 }
	r1, g1, b1, a1 := a.At(x, y).RGBA()
	r2, g2, b2, a2 := b.At(x, y).RGBA()
	return max(apart(r1, r2), apart(g1, g2), apart(b1, b2), apart(a1, a2))
}
