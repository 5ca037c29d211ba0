// Package answer is the exercise double_cleanup. README.md has the task.
package answer

import "github.com/glassloop/glassloop/chapters/06_d3dapp/device"

// An App is the game. Each set-up stands beside its clean-up.
type App interface {
	ConfirmDevice() error

	OneTimeSceneInit() error
	FinalCleanup()

	InitDeviceObjects(d *device.Device) error
	DeleteDeviceObjects()

	RestoreDeviceObjects() error
	InvalidateDeviceObjects()

	Render() error
}

// A Window is open when Main starts.
type Window interface {
	CreateDevice() (*device.Device, error)
	CloseClicked() bool
	MessageBox(err error)
	Destroy()
}

// A Framework runs one App.
type Framework struct {
	App    App
	Window Window

	device                   *device.Device
	inited, restored, closed bool
}

// Main runs the App, and returns the exit code.
func (f *Framework) Main() int {
	if err := f.create(); err != nil {
		f.displayError(err)
		return 1
	}
	for !f.closed {
		if f.Window.CloseClicked() || f.App.Render() != nil {
			f.close()
		}
	}
	return 0
}

func (f *Framework) create() (err error) {
	if err := f.App.ConfirmDevice(); err != nil {
		return err
	}
	if err := f.App.OneTimeSceneInit(); err != nil {
		return err
	}
	if f.device, err = f.Window.CreateDevice(); err != nil {
		return err
	}
	f.inited = true
	if err := f.App.InitDeviceObjects(f.device); err != nil {
		return err
	}
	f.restored = true
	return f.App.RestoreDeviceObjects()
}

func (f *Framework) cleanup3DEnvironment() {
	if f.device == nil {
		return
	}
	if f.restored {
		f.restored = false
		f.App.InvalidateDeviceObjects()
	}
	if f.inited {
		f.inited = false
		f.App.DeleteDeviceObjects()
	}
	// Release fails if the App has leaked a resource.
	if err := f.device.Release(); err != nil {
		f.displayError(err)
	}
	f.device = nil
}

// displayError tells the player of an error that the program cannot survive.
func (f *Framework) displayError(err error) {
	f.Window.MessageBox(err)
	f.close()
}

// close is the handler of WM_CLOSE.
func (f *Framework) close() {
	f.cleanup3DEnvironment()
	f.App.FinalCleanup()
	f.Window.Destroy()
	f.closed = true
}
