package device

import (
	"errors"
	"image"
	"image/color"

	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/trace"
)

// A System is Direct3D itself, and the window system that it draws on.
type System interface {
	// Open makes the one window.
	Open(spec platform.WindowSpec) (platform.Window, error)
	// Adapters lists the graphics cards. It needs no window.
	Adapters() ([]Adapter, error)
	// CreateDevice makes a device on the window.
	CreateDevice(settings Settings) (Driver, error)

	// Lose does what another program could: it takes the card away. Regain gives it back.
	Lose()
	Regain()
}

// A Driver does a [Device]'s work. Its methods are described there.
type Driver interface {
	CreateTexture(spec render.TextureSpec, pool Pool) (render.Texture, error)
	UpdateTexture(from, to render.Texture) error

	Begin(pass render.Pass)
	Clear(c color.RGBA)
	Draw(texture render.Texture, blend render.Blend, quads []render.Quad)
	ReadPixels(target render.Texture) (*image.RGBA, error)

	Present() error
	TestCooperativeLevel() error
	Reset(size image.Point, fullScreen bool) error
	SetCursor(shown, confined bool)
	Release()
}

// An Adapter is a graphics card and its monitor.
type Adapter struct {
	Name    string
	Desktop image.Point   // the present display mode
	Modes   []image.Point // the sizes that a full-screen device may have
	Devices []Caps
}

// Caps say what one type of device can do on an adapter.
type Caps struct {
	Type           Type
	Processing     []Processing // fastest first
	MaxTextureSize int
}

// Settings describe one device.
type Settings struct {
	Adapter    int
	Type       Type
	Processing Processing
	FullScreen bool
	Size       image.Point // of the back buffer
}

// Type says who rasterises.
type Type string

// The types of device.
const (
	HAL       Type = "HAL" // the graphics card
	Reference Type = "REF" // software that can do everything, very slowly
)

// Processing says who transforms vertices.
type Processing string

// The kinds of vertex processing.
const (
	Pure     Processing = "pure" // the card, and Direct3D keeps no copy of the state
	Hardware Processing = "hardware"
	Software Processing = "software"
)

// A Pool says where a resource's memory is, and so what a loss does to it.
type Pool string

// The pools.
const (
	// Default is video memory alone. It is the only place for a render target.
	// Its contents die with the device, and it must be empty for a Reset.
	Default Pool = "default"
	// Managed is video memory and a copy outside it, from which Direct3D
	// restores the resource by itself.
	Managed Pool = "managed"
	// SystemMemory is ordinary memory. It is safe, but the card cannot draw
	// with it: it is a place to copy from, with UpdateTexture.
	SystemMemory Pool = "systemmem"
)

// State is one of the three states of a device.
type State string

// The states.
const (
	Operational State = "operational"
	Lost        State = "lost"      // someone else has the card: wait
	NotReset    State = "not-reset" // the card is free again: Reset
)

// A Code is an error that has a name in Direct3D.
type Code string

// The codes that a program must tell apart.
const (
	ErrLost        Code = "D3DERR_DEVICELOST"
	ErrNotReset    Code = "D3DERR_DEVICENOTRESET"
	ErrInvalidCall Code = "D3DERR_INVALIDCALL"
)

func (c Code) Error() string { return string(c) }

// Is makes [ErrLost] count as [render.ErrLost].
func (c Code) Is(target error) bool { return c == ErrLost && target == render.ErrLost }

// HR spells an error for the trace, as the HRESULT that C++ would have returned.
func HR(err error) trace.Arg {
	if err == nil {
		return trace.String("hr", "S_OK")
	}
	if code, ok := errors.AsType[Code](err); ok {
		return trace.String("hr", string(code))
	}
	return trace.String("hr", "E_FAIL")
}
