package viewer

import (
	"bytes"
	"hash/maphash"
	"image"
	"image/jpeg"
)

// MaxPictures is how many different pictures a page keeps. Equal frames share one.
const MaxPictures = 300

const (
	longestSide = 640 // of a picture as it is kept, in pixels
	jpegQuality = 80
)

// A frame that has no picture has one of these in its place.
const (
	notKept    = -1 // the album was full
	unreadable = -2 // the device was lost, or draws no pixels
)

// An album holds the pictures, and says which was shown when.
type album struct {
	Pictures [][]byte `json:"pictures"` // JPEG
	Shots    struct {
		At      column `json:"at"` // the first record after it
		Frame   column `json:"frame"`
		Picture column `json:"picture"`
	} `json:"shots"`

	seed  maphash.Seed
	known map[fingerprint]int
}

type fingerprint struct {
	size image.Point
	hash uint64
}

func newAlbum() album { return album{seed: maphash.MakeSeed(), known: map[fingerprint]int{}} }

// Photograph offers the frame that is about to be shown. Reading a frame back is
// slow, so read is called only while the page has room for its picture.
func (p *Page) Photograph(read func() (*image.RGBA, error)) {
	p.mu.Lock()
	c := &p.content
	at, frame, full, room := c.Length, p.frame, c.Full, len(c.Pictures) < MaxPictures
	p.mu.Unlock()
	if full {
		return
	}

	// The lock is not held here, since a traced device may record a call as it reads.
	var pixels *image.RGBA
	picture := notKept
	if room {
		var err error
		if pixels, err = read(); err != nil || pixels.Rect.Empty() {
			pixels, picture = nil, unreadable
		}
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	if pixels != nil {
		picture = c.keep(pixels)
	}
	c.Shots.At.add(int64(at))
	c.Shots.Frame.add(int64(frame))
	c.Shots.Picture.add(int64(picture))
}

// keep returns the index of a picture, which it adds if it is new.
func (a *album) keep(pixels *image.RGBA) int {
	key := fingerprint{pixels.Rect.Size(), maphash.Bytes(a.seed, pixels.Pix)}
	index, known := a.known[key]
	if !known {
		var file bytes.Buffer
		_ = jpeg.Encode(&file, shrink(pixels), &jpeg.Options{Quality: jpegQuality}) // it is small, and memory takes any write
		index = len(a.Pictures)
		a.known[key], a.Pictures = index, append(a.Pictures, file.Bytes())
	}
	return index
}

// shrink makes a picture fit longestSide by averaging squares of pixels. A whole
// factor is much the quickest, and this runs inside the game's frame.
func shrink(from *image.RGBA) *image.RGBA {
	size := from.Rect.Size()
	factor := (max(size.X, size.Y) + longestSide - 1) / longestSide
	if factor == 1 {
		return from
	}
	wide, high := min(factor, size.X), min(factor, size.Y)
	to := image.NewRGBA(image.Rect(0, 0, size.X/wide, size.Y/high))
	area := uint32(wide * high)
	for y := range to.Rect.Max.Y {
		for x := range to.Rect.Max.X {
			var r, g, b uint32
			for row := range high {
				square := from.Pix[(y*high+row)*from.Stride+x*wide*4:][:wide*4]
				for i := 0; i < len(square); i += 4 {
					r, g, b = r+uint32(square[i]), g+uint32(square[i+1]), b+uint32(square[i+2])
				}
			}
			*(*[4]uint8)(to.Pix[y*to.Stride+x*4:]) = [4]uint8{uint8(r / area), uint8(g / area), uint8(b / area), 255}
		}
	}
	return to
}
