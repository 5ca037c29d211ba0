package soft_test

import (
	"fmt"
	"image"
	"image/color"
	"log"

	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/render/soft"
)

// A triangle is a quad that repeats its last corner.
func Example() {
	screen := image.Rect(0, 0, 8, 4)
	device := soft.New(screen.Size())
	device.Begin(render.Pass{Clip: screen, ScaleX: 1, ScaleY: 1})
	red := color.RGBA{R: 255, A: 255}
	device.Draw(nil, render.Normal, []render.Quad{{
		{X: 0, Y: 0, Color: red}, {X: 8, Y: 4, Color: red}, {X: 0, Y: 4, Color: red}, {X: 0, Y: 4, Color: red},
	}})

	picture, err := device.ReadPixels(nil)
	if err != nil {
		log.Fatal(err)
	}
	for y := range screen.Dy() {
		for x := range screen.Dx() {
			fmt.Print(map[color.RGBA]string{red: "#", {}: "."}[picture.RGBAAt(x, y)])
		}
		fmt.Println()
	}
	// Output:
	// #.......
	// ###.....
	// #####...
	// #######.
}
