package win32

import (
	"errors"
	"image"
	"runtime"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/render"
)

// A Window is a platform.Window on a Win32 window.
type Window struct {
	handle uintptr
	style  uintptr
	device *sharedDevice // nil if it has none

	size     image.Point // of the client area; a minimised window keeps its last
	reported image.Point // the size in the last Resized event

	events  platform.Queue
	message message // a field, so that pumping does not allocate
	buttons int     // how many mouse buttons are down
	half    rune    // the first half of a character that comes as two messages

	minimized, focused, cursorHidden, closed bool

	windowed *placement // while full screen: where to go back to
}

// Handle returns the window's HWND.
func (w *Window) Handle() windows.HWND { return windows.HWND(w.handle) }

// Poll takes the oldest event. When there is none, it pumps for more.
func (w *Window) Poll() (platform.Event, bool) {
	if !w.closed && w.events.Empty() {
		w.pump()
	}
	return w.events.Pop()
}

// pump sends every waiting message through the window procedure.
func (w *Window) pump() {
	const remove = 1
	for msg := unsafe.Pointer(&w.message); ; {
		if found, _, _ := syscall.SyscallN(peekMessage.Addr(), uintptr(msg), 0, 0, 0, remove); uint32(found) == 0 {
			break
		}
		_, _, _ = syscall.SyscallN(translateMessage.Addr(), uintptr(msg))
		_, _, _ = syscall.SyscallN(dispatchMessage.Addr(), uintptr(msg))
	}
	w.catchUp()
}

// Wait sleeps until a message arrives, as GetMessage does, but with a time limit.
func (w *Window) Wait(limit time.Duration) {
	if w.closed || !w.events.Empty() || w.size != w.reported {
		return
	}
	milliseconds := uintptr(windows.INFINITE)
	if limit >= 0 {
		milliseconds = uintptr((min(limit, 24*time.Hour) + time.Millisecond - 1) / time.Millisecond)
	}
	const anyMessage, evenIfSeen = 0x04ff, 0x4
	_, _, _ = syscall.SyscallN(msgWaitForMultipleObjectsEx.Addr(), 0, 0, milliseconds, anyMessage, evenIfSeen)
}

// Post queues an event, and wakes the window's thread with an empty message.
func (w *Window) Post(event platform.Event) {
	w.events.Push(event)
	if current, _ := open.Load(w.handle); current == w {
		call(postMessage, w.handle, wmNull, 0, 0)
	}
}

// Size returns the client area's size twice. Windows scales it on a dense screen.
func (w *Window) Size() (window, framebuffer image.Point) { return w.size, w.size }

// outerSize adds the frame and the title bar to a client area.
func (w *Window) outerSize(client image.Point) image.Point {
	r := windows.Rect{Right: int32(client.X), Bottom: int32(client.Y)}
	call(adjustWindowRect, uintptr(unsafe.Pointer(&r)), w.style, 0)
	return sizeOf(r)
}

// Center moves the window to the middle of the screen, keeping its title bar in reach.
func (w *Window) Center() {
	const getWorkArea = 0x30
	var screen windows.Rect
	call(systemParametersInfo, getWorkArea, 0, uintptr(unsafe.Pointer(&screen)), 0)
	gap := sizeOf(screen).Sub(w.outerSize(w.size)).Div(2)
	x, y := int(screen.Left)+max(gap.X, 0), int(screen.Top)+max(gap.Y, 0)
	call(setWindowPos, w.handle, 0, uintptr(x), uintptr(y), 0, 0, keepSize|keepOrder)
}

// Show makes the window visible.
func (w *Window) Show() { call(showWindow, w.handle, windows.SW_SHOW) }

// Resize sets the client area's size. Windows calls the procedure before it returns.
func (w *Window) Resize(size image.Point) {
	outer := w.outerSize(size)
	call(setWindowPos, w.handle, 0, 0, 0, uintptr(outer.X), uintptr(outer.Y), keepPosition|keepOrder)
	w.catchUp()
}

// Minimize sends the window to the task bar.
func (w *Window) Minimize() { call(showWindow, w.handle, windows.SW_MINIMIZE) }

// Restore brings the window back, and to the front.
func (w *Window) Restore() {
	call(showWindow, w.handle, windows.SW_RESTORE)
	call(setForegroundWindow, w.handle)
}

// Device returns what draws on the window.
func (w *Window) Device() render.Device {
	if w.device == nil {
		return render.Discard
	}
	return w.device
}

// catchUp reports a new size, and brings the device into line. The window
// procedure must not do that: a drag brings hundreds of sizes, and a Reset itself sends messages.
func (w *Window) catchUp() {
	if w.size != w.reported {
		w.reported = w.size
		w.events.Push(platform.Event{Kind: platform.Resized, Size: w.size, Framebuffer: w.size})
	}
	if w.device != nil {
		w.device.keepUp(w.size)
	}
}

// SwapBuffers presents the frame. Like the device, it may be used from a second
// thread. While the device is lost it returns render.ErrLost, and a later Poll rebuilds the device.
func (w *Window) SwapBuffers() error {
	if w.closed {
		return errors.New("cannot swap the buffers of a closed window")
	}
	if w.device == nil {
		return nil
	}
	err := w.device.present()
	if err != nil {
		call(postMessage, w.handle, wmNull, 0, 0) // the window's thread may be in Wait
	}
	return err
}

// Close destroys the device, then the window.
func (w *Window) Close() {
	if w.closed {
		return
	}
	w.closed = true
	if w.device != nil {
		w.device.release()
		w.device = nil
	}
	open.Delete(w.handle)
	call(destroyWindow, w.handle)
	_ = windows.TimeEndPeriod(1)
	runtime.UnlockOSThread()
}
