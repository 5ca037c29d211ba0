package phone

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop/chapters/05_android_glthread/glthread"
	"github.com/glassloop/glassloop/platform"
	"github.com/glassloop/glassloop/render"
)

// swapper is a window whose swap gives whatever the test says.
type swapper struct {
	platform.Window
	err error
}

func (s *swapper) SwapBuffers() error { return s.err }

func TestALostDirect3DDeviceIsOneContextLossOnceItIsBack(t *testing.T) {
	window := &swapper{}
	s := &screen{window: window, clock: &platform.VirtualClock{}, refresh: time.Second}

	var results []glthread.Result
	for _, window.err = range []error{render.ErrLost, render.ErrLost, nil, nil} {
		results = append(results, s.Present())
	}
	assert.Equal(t, []glthread.Result{glthread.Success, glthread.Success, glthread.ContextLost, glthread.Success}, results)
}
