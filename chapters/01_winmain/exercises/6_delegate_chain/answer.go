// Package answer is the exercise delegate_chain. README.md has the task.
package answer

import (
	"github.com/glassloop/glassloop/chapters/01_winmain/app"
	"github.com/glassloop/glassloop/platform"
)

// A Chain is an app.Delegate that passes each call on to its members.
type Chain struct {
	Members []app.Delegate
}

// InitGLContextAttrs asks for buffers that suit every member.
func (c *Chain) InitGLContextAttrs() platform.ContextAttrs {
	return platform.ContextAttrs{}
}

// DidFinishLaunching launches all the members, or leaves none launched.
func (c *Chain) DidFinishLaunching(a *app.Application) error {
	return nil
}

// DidEnterBackground tells the members that the game is hidden.
func (c *Chain) DidEnterBackground(a *app.Application) {
}

// WillEnterForeground tells them that it is back.
func (c *Chain) WillEnterForeground(a *app.Application) {
}
