package platform

import "image"

// An Event is one thing that happened to a window. Its Kind says which of the
// other fields count.
type Event struct {
	Kind EventKind

	X, Y    float32 // window pixels from the top left; for Scrolled, notches
	Button  Button
	Pointer int // which finger; the mouse is 0

	Key    Key
	Repeat bool // the key is being held down
	Char   rune

	Size, Framebuffer image.Point
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event, each with the fields that it fills.
const (
	PointerDown      EventKind = iota + 1 // X, Y, Button, Pointer
	PointerMoved                          // X, Y, Pointer; also with no button held
	PointerUp                             // X, Y, Button, Pointer
	PointerCancelled                      // X, Y, Pointer
	Scrolled                              // X, Y
	KeyPressed                            // Key, Repeat
	KeyReleased                           // Key
	Typed                                 // Char
	Resized                               // Size, Framebuffer; 0x0 is possible
	Minimized
	Restored
	Focused
	Unfocused
	Exposed        // the window needs painting again
	DragBegan      // the user has begun to move or size the window
	DragEnded      // and has let go
	CloseRequested // the close box: only a request, the window is still there
)

// Button is a mouse button. A finger counts as the left one.
type Button uint8

// The mouse buttons.
const (
	LeftButton Button = iota
	RightButton
	MiddleButton
)
