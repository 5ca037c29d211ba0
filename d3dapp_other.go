//go:build !windows

package glassloop

import "github.com/glassloop/glassloop/chapters/06_d3dapp/device"

func direct3D(s *Session) device.System { return &device.Simulator{Windows: s.System} }
