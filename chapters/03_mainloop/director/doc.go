// Package director runs the frame, and decides which scene is in it.
//
// [Director.MainLoop] is one pass of the engine, and every host calls it. Most
// passes draw: time is measured, input is read, the game is updated, and the
// running scene is painted.
//
// The director's other big idea is to do nothing at once. End, Restart,
// PushScene and the rest are usually called by a button inside the very scene
// that they would destroy. So they only leave a note, and the director acts on
// it at a point in the frame where no game code is on the call stack.
package director
