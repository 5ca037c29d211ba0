package game_test

import (
	"fmt"
	"strings"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/examples/hello/hello"
)

// A D3DApp host that is given no App of its own puts the program's delegate into this package's.
func Example() {
	program := glassloop.Program{Delegate: hello.New(), Host: &glassloop.D3DApp{}}
	run := glassloop.Play(program, "-renderer", "none", "-do", "lose; wait 0.1; regain; frames 1")

	lines := run.Match("App.*DeviceObjects", "TextureCache.reloadAllTextures", "Director.mainLoop").Lines()
	fmt.Println(strings.Join(lines, "\n"))
	// Output:
	// 0 App.InitDeviceObjects
	// 0 App.RestoreDeviceObjects
	// 0 TextureCache.reloadAllTextures
	// 1 Director.mainLoop
	// 2 App.InvalidateDeviceObjects
	// 2 App.RestoreDeviceObjects
	// 2 TextureCache.reloadAllTextures
	// 2 Director.mainLoop
	// 2 App.InvalidateDeviceObjects
	// 2 App.DeleteDeviceObjects
}
