package platformtest_test

import (
	"fmt"
	"image"
	"log"

	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/headless"
	"github.com/glassloop/glassloop/platform/platformtest"
)

func ExampleDrain() {
	window, err := new(headless.System).Open(platform.WindowSpec{Size: image.Pt(480, 320)})
	if err != nil {
		log.Fatal(err)
	}
	defer window.Close()

	window.Minimize()
	window.Resize(image.Pt(600, 400))
	for _, event := range platformtest.Drain(window, platform.Resized) {
		fmt.Println(event.Size)
	}
	// Output: (600,400)
}
