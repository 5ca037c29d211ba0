// Package opengl draws with OpenGL 3.3, core profile. It needs a C compiler and
// the build tag gl; without the tag the package is empty.
//
// OpenGL calls take no device. They act on whichever context is current on the
// calling thread, and they name its objects by small numbers. Two of the course's
// lessons follow from that: only one thread may draw, and when a context is lost
// the numbers that a program still holds mean nothing, or something else.
//
// The device does not make its context; package glfw does. It draws each frame
// into a texture of its own, and Present copies that to the window. So the back
// buffer behaves like any other target: it lies the same way up, has eight bits
// a channel, and can be read while the window is hidden, covered or being resized.
package opengl
