// Command hello runs HelloWorld by itself, with no lesson around it.
package main

import (
	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/examples/hello/hello"
)

func main() {
	glassloop.Main(glassloop.Program{Name: "hello", Delegate: hello.New()})
}
