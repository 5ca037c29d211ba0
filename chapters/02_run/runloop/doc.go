// Package runloop is what Application.run does after the launch: wait until a
// frame is due, run it, look at the window's events, and go round again.
//
// Here are four loops, each the answer to a flaw in the one before.
// [PeekMessage] (cocos2d-x 2.2) and [Spin] (3.2) never sleep, and burn a whole
// core. [Grid] (3.13) sleeps, but a millisecond at a time. [Deadline], the
// default, sleeps once a frame, and blocks while the window is minimised.
// [Measure] puts numbers on the difference.
//
// The [Pump] is the Win32 message machinery that the first loop and chapter
// 06's framework share.
package runloop
