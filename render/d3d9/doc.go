// Package d3d9 draws with Direct3D 9, in Go alone: no cgo and no C compiler.
// It has code only on Windows. Its tests have run under Wine, not on Windows.
//
// Direct3D is a set of COM objects. A COM object starts with a pointer to a
// table of functions, so a method call is "jump to slot n of the table", which
// package syscall can do.
//
// A [Device] is a render.Device, and it hides nothing of what makes Direct3D 9
// special: the device can be lost. Present then fails with [ErrDeviceLost], and
// nothing is shown until a Reset succeeds. Chapter 06 makes those calls itself.
// A host that does not care calls [Device.Rebuild], as package win32 does.
package d3d9
