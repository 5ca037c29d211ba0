// Package trace records what the engine does, as it does it.
//
// Each lifecycle function declares a [Call], and starts with one line:
//
//	var drawScene = trace.NewCall("Director.drawScene", "Why this happens here.")
//
//	func (d *Director) drawScene() {
//		defer d.trace.Enter(drawScene).Exit()
//
// That makes two records, an enter and an exit. A mark is a single record, for
// an instant such as a change of state. Nothing is scripted: if a line is in a
// trace, that code ran.
//
// A [Thread] knows which calls are open on one thread. A [Recorder] numbers the
// records of all threads, and hands each to its sinks. A [Sink] may print the
// record, write it to a file ([Writer]), keep it ([Memory]) or check it. A
// [Reader] plays a file into the same sinks, so whatever works on a live run
// works on a saved one.
//
// A nil Thread records nothing. So the engine traces unconditionally, and a game
// that turns tracing off pays one comparison a call.
package trace
