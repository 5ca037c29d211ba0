// Command hello draws HelloWorld's pictures, once for each of its three resolutions.
// Run it with go generate.
package main

//go:generate go run .

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

// art is where the pictures go, from this folder.
const art = "../../../examples/hello/art"

// The sides, in pixels, of a 150-point logo and a 40-point button at content
// scales of 1, 2.13 and 4.27.
var resolutions = map[string]struct{ logo, button int }{
	"small":  {150, 40},
	"medium": {320, 86},
	"large":  {640, 172},
}

func main() {
	for folder := range resolutions {
		for name, picture := range pictures(folder) {
			if err := save(filepath.Join(art, folder, name), picture); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func pictures(folder string) map[string]image.Image {
	side := resolutions[folder]
	return map[string]image.Image{
		"logo.png":          logo(side.logo),
		"close.png":         button(side.button, resting),
		"close_pressed.png": button(side.button, pressed),
	}
}

func save(path string, picture image.Image) error {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
