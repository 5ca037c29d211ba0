package d3d9

import (
	"fmt"
	"syscall"
	"unsafe"

	"github.com/glassloop/glassloop/render"
)

// An object is a COM interface pointer. It lives in Direct3D's memory, not Go's.
type object struct{ methods *[128]uintptr }

// A method is a slot in an object's table. The order is that of d3d9.h.
type method int

const (
	release method = 2 // every interface

	// IDirect3D9
	getAdapterCount       method = 4
	getAdapterIdentifier  method = 5
	getAdapterModeCount   method = 6
	enumAdapterModes      method = 7
	getAdapterDisplayMode method = 8
	checkDeviceType       method = 9
	getDeviceCaps         method = 14
	createDevice          method = 16

	// IDirect3DDevice9
	testCooperativeLevel        method = 3
	reset                       method = 16
	present                     method = 17
	getBackBuffer               method = 18
	createTexture               method = 23
	updateSurface               method = 30
	getRenderTargetData         method = 32
	colorFill                   method = 35
	createOffscreenPlainSurface method = 36
	setRenderTarget             method = 37
	beginScene                  method = 41
	endScene                    method = 42
	clearTarget                 method = 43
	setRenderState              method = 57
	setTexture                  method = 65
	setTextureStageState        method = 67
	setSamplerState             method = 69
	setScissorRect              method = 75
	drawIndexedPrimitiveUP      method = 84
	setFVF                      method = 89

	// IDirect3DTexture9
	getSurfaceLevel method = 18

	// IDirect3DSurface9
	lockRect   method = 13
	unlockRect method = 14
)

// call runs a method that is given addresses of local variables. The directive
// moves those to the heap, where they stay put while Direct3D uses them.
//
//go:uintptrescapes
func (o *object) call(m method, args ...uintptr) reply { return o.invoke(m, args...) }

// invoke runs a method and allocates nothing, so a frame uses it. Any address
// among its arguments must already be on the heap, and outlive the call.
func (o *object) invoke(m method, args ...uintptr) reply {
	all := [10]uintptr{o.address()}
	n := copy(all[1:], args)
	result, _, _ := syscall.SyscallN(o.methods[m], all[:1+n]...)
	return reply(result)
}

func (o *object) address() uintptr { return uintptr(unsafe.Pointer(o)) }

// release drops one reference and returns how many are left. A nil object has none.
func (o *object) release() int {
	if o == nil {
		return 0
	}
	return int(o.invoke(release))
}

// A Result is the HRESULT of a call that failed.
type Result uint32

// The errors that a host must tell apart.
const (
	ErrDeviceLost     Result = 0x88760868
	ErrDeviceNotReset Result = 0x88760869
	ErrInvalidCall    Result = 0x8876086c
)

var resultNames = map[Result]string{
	ErrDeviceLost:     "D3DERR_DEVICELOST",
	ErrDeviceNotReset: "D3DERR_DEVICENOTRESET",
	ErrInvalidCall:    "D3DERR_INVALIDCALL",
	0x8876086a:        "D3DERR_NOTAVAILABLE",
	0x8876017c:        "D3DERR_OUTOFVIDEOMEMORY",
	0x88760827:        "D3DERR_DRIVERINTERNALERROR",
	0x8007000e:        "E_OUTOFMEMORY",
}

func (r Result) Error() string {
	if name, known := resultNames[r]; known {
		return name
	}
	return fmt.Sprintf("HRESULT %#08x", uint32(r))
}

// Is makes both results of a lost device count as [render.ErrLost].
func (r Result) Is(target error) bool {
	return target == render.ErrLost && (r == ErrDeviceLost || r == ErrDeviceNotReset)
}

// A reply is what a method returns: a count, or an HRESULT. Those of setting
// state and drawing go unread, since they say nothing even of a lost device.
type reply uint32

// err reads the reply as an HRESULT, whose top bit means failure.
func (r reply) err() error {
	if int32(r) >= 0 {
		return nil
	}
	return Result(r)
}

func flag(on bool) uintptr {
	if on {
		return 1
	}
	return 0
}
