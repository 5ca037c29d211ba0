// Command breakout is a small, whole game. It takes the chapters' flags, so its
// lifecycle can be traced like theirs.
package main

import (
	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/examples/breakout/breakout"
)

func main() { glassloop.Main(breakout.Program()) }
