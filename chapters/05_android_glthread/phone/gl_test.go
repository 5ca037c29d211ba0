//go:build gl

package phone_test

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop/chapters/05_android_glthread/phone"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/platform/glfw"
	"github.com/glassloop/glassloop/platform/platformtest"
	"github.com/glassloop/glassloop/render"
)

func init() { runtime.LockOSThread() }

func TestMain(m *testing.M) { platformtest.Main(m) }

func TestThePictureSurvivesThreeLossesOnOpenGL(t *testing.T) {
	platformtest.OnMain(func() {
		loseThreeTimes(t, glfw.System{}, nil)
		loseThreeTimes(t, glfw.System{}, render.ErrLost)
	})
}

func TestTheContextIsCurrentOnTheGLThreadAlone(t *testing.T) {
	platformtest.OnMain(func() {
		p, err := phone.Boot(phone.Config{Game: emptyGame, System: glfw.System{}, Clock: &platform.VirtualClock{}})
		if !assert.NoError(t, err) {
			return
		}
		assert.Equal(t, 2, p.Frames(2))
		p.Recreate() // a second GL thread takes the context over
		assert.Equal(t, 2, p.Frames(2))

		assert.ErrorContains(t, p.Window().SwapBuffers(), "does not have the context")
		assert.NoError(t, p.Close())
	})
}
