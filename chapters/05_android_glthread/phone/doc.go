// Package phone is a simulated Android system, with a desktop window for a screen.
//
// A real phone decides when an Activity is paused, when its surface goes and
// when the driver takes its context. Here a script or a key decides, and the
// [Phone] makes the calls that Android would, in Android's usual order. No Android
// code runs.
//
// What it drives is real. The goroutine that boots the phone is the UI thread,
// the game runs on a second OS thread, and a lost context deletes every object on
// the graphics device. Only the window's own OpenGL context stays, because GLFW
// could make another only on the UI thread, which may be blocked in a handshake.
package phone
