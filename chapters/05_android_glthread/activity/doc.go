// Package activity joins the engine to Android.
//
// On the desktop the engine owns the loop. On Android the system does: it calls
// an [Activity] on the UI thread, and the GL thread asks for each frame. So
// Application.run launches the game and returns at once, and every later frame is
// one call of the same mainLoop.
//
// There are two halves, one for each thread. The Activity (activity.go) lives on
// the UI thread and never touches the engine: it passes on what it hears as
// queued events. The renderer (renderer.go) lives on the GL thread, and is the
// engine's only caller.
//
// Android may destroy an Activity and make another while the game goes on, as it
// does when the language changes. So the engine belongs to the [Process].
package activity
