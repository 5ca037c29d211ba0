// Command breakout draws Breakout's pictures and packs them into a sprite sheet.
// Run it with go generate.
package main

//go:generate go run .

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"howett.net/plist"
)

// art is where the pictures go, from this folder.
const art = "../../../examples/breakout/art"

func main() {
	if err := save(art); err != nil {
		log.Fatal(err)
	}
}

func save(folder string) error {
	sheet, index, err := pack(sprites())
	if err != nil {
		return err
	}
	for name, picture := range map[string]image.Image{"sheet.png": sheet, "sky.png": sky.draw()} {
		var file bytes.Buffer
		encoder := png.Encoder{CompressionLevel: png.BestCompression}
		if err := encoder.Encode(&file, picture); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), file.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(folder, "sheet.plist"), index, 0o644)
}

// pack lays the sprites out in rows, and returns the image and its .plist.
// The gap keeps filtering from mixing neighbours.
func pack(sprites []sprite) (image.Image, []byte, error) {
	const width, height, gap = 1024, 1024, 2
	sheet := image.NewNRGBA(image.Rect(0, 0, width, height))
	frames := map[string]any{}
	at, bottom := image.Pt(gap, gap), 0
	for _, s := range sprites {
		picture := s.draw()
		size := picture.Bounds().Size()
		if at.X+size.X+gap > width {
			at = image.Pt(gap, bottom)
		}
		draw.Draw(sheet, picture.Bounds().Add(at), picture, image.Point{}, draw.Src)
		frames[s.name] = map[string]any{
			"frame":      fmt.Sprintf("{{%d,%d},{%d,%d}}", at.X, at.Y, size.X, size.Y),
			"sourceSize": fmt.Sprintf("{%d,%d}", size.X, size.Y),
			"offset":     "{0,0}",
			"rotated":    false,
		}
		at.X += size.X + gap
		bottom = max(bottom, at.Y+size.Y+gap)
	}
	index, err := plist.MarshalIndent(map[string]any{
		"frames":   frames,
		"metadata": map[string]any{"format": 2, "textureFileName": "sheet.png"},
	}, plist.XMLFormat, "\t")
	return sheet.SubImage(image.Rect(0, 0, width, bottom)), append(index, '\n'), err
}
