// Package answer is the exercise recovery. README.md has the task.
package answer

import (
	"image"
	"time"

	"github.com/glassloop/glassloop/chapters/06_d3dapp/device"
)

// An App draws, with resources of the default pool.
type App interface {
	RestoreDeviceObjects() error
	InvalidateDeviceObjects()
	Render() error
}

// A Loop keeps an App drawing, whatever happens to its device.
type Loop struct {
	Device *device.Device
	App    App
	Sleep  func(time.Duration)
}

// Turn draws one frame, if it can.
func (l *Loop) Turn() error { return nil }

// Resize says what size the back buffer should have.
func (l *Loop) Resize(size image.Point) {}

// Close is called once, after the last Turn, even if that failed.
func (l *Loop) Close() {}
