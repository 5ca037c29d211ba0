// Package view stands between a window, which counts pixels, and a game, which
// counts points.
//
// A game is laid out once, for a design size such as 480x320. The window may
// have any size, and a dense screen more pixels still. A [Policy] says how the
// one is fitted into the other, and the resulting [Layout] is used both ways:
// to turn points into pixels when drawing, and a click back into points.
//
// The [View] also empties the window's queue of events, which is where a
// minimise or a click on the close box enters the engine.
package view
