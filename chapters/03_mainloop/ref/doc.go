// Package ref decides when an object's life is over, by counting its owners.
//
// Go's collector frees memory, but at a time of its own, and it knows nothing
// of a texture on the graphics device or a timer that still fires. So nodes and
// textures carry a [Count], and the release that takes it to zero destroys them
// there and then.
//
// A new object has a count of one, and its maker passes that one to the
// autorelease pool. The pool is cleared at the end of the frame. That gives the
// game one frame to find the object an owner, such as a parent; if it does
// not, the object dies quietly, and nothing leaks.
//
// In C++ a mistake here is a crash somewhere else. Here it is a panic that
// names the object and, when tracing is on, the lines involved.
package ref
