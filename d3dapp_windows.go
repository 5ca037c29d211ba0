package glassloop

import (
	"github.com/glassloop/glassloop/chapters/06_d3dapp/device"
	"github.com/glassloop/glassloop/render/d3d9/native"
)

// direct3D chooses the real device whenever there is a Win32 window to draw on.
func direct3D(s *Session) device.System {
	if s.System.Name() == "win32" && s.Renderer != "none" {
		return &native.System{}
	}
	return &device.Simulator{Windows: s.System}
}
