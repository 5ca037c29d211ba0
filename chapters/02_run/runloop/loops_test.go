package runloop_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/chapters/02_run/runloop"
	"github.com/glassloop/glassloop/platform/headless"
)

const (
	interval    = time.Second / 60
	fineTimer   = time.Millisecond
	coarseTimer = 15625 * time.Microsecond
)

func trial(tick, length time.Duration, work func(frame int) time.Duration) runloop.Trial {
	timer := &runloop.SimulatedTimer{Tick: tick}
	return runloop.Trial{System: &headless.System{NoPixels: true}, Clock: timer, Watch: &timer.Elapsed, Length: length, Work: work}
}

func measure(t *testing.T, loop runloop.Loop, tick, length time.Duration, work func(frame int) time.Duration) runloop.Pace {
	bench := trial(tick, length, work)
	pace, err := runloop.Measure(loop, bench)
	require.NoError(t, err)
	return pace
}

// slowFrame is work of 2 ms a frame, but for the tenth.
func slowFrame(length time.Duration) func(int) time.Duration {
	return func(frame int) time.Duration {
		if frame == 10 {
			return length
		}
		return 2 * time.Millisecond
	}
}

func TestTheTwoOldestLoopsNeverRest(t *testing.T) {
	for _, loop := range []runloop.Loop{runloop.PeekMessage, runloop.Spin} {
		pace := measure(t, loop, fineTimer, time.Second/4, nil)

		assert.InDelta(t, 60, pace.Rate(), 0.01)
		assert.Zero(t, pace.Sleeps)
		assert.Greater(t, pace.Spins, 1000*len(pace.Starts))
	}
}

func TestGridWakesManyTimesAFrameAndDeadlineOnce(t *testing.T) {
	grid, deadline := measure(t, runloop.Grid, fineTimer, time.Second, nil), measure(t, runloop.Deadline, fineTimer, time.Second, nil)

	assert.Greater(t, grid.Sleeps, 5*len(grid.Starts))
	assert.InDelta(t, len(deadline.Starts), deadline.Sleeps, 1)
	assert.Zero(t, grid.Spins+deadline.Spins)
}

func TestDeadlineDoesNotDriftThoughEverySleepOvershoots(t *testing.T) {
	for _, tick := range []time.Duration{0, fineTimer, coarseTimer} {
		pace := measure(t, runloop.Deadline, tick, 10*time.Minute, slowFrame(2*time.Millisecond))

		last := len(pace.Starts) - 1
		assert.InDelta(t, time.Duration(last)*interval, pace.Starts[last], float64(tick+10*time.Microsecond), "tick %v", tick)
	}
}

func TestGridFollowsAStallWithAnEarlyFrame(t *testing.T) {
	pace := measure(t, runloop.Grid, fineTimer, time.Second, slowFrame(7*interval-3*time.Millisecond))

	assert.Less(t, pace.Gaps()[0], interval/4)
}

func TestDeadlineDoesNotBurstAfterAStallOfAnyLength(t *testing.T) {
	for stall := time.Millisecond; stall < 200*time.Millisecond; stall += 700 * time.Microsecond {
		pace := measure(t, runloop.Deadline, fineTimer, time.Second, slowFrame(stall))

		require.Greater(t, pace.Gaps()[0], interval-2*fineTimer, "after a stall of %v", stall)
		require.Less(t, pace.Starts[10]-pace.Starts[9], max(stall, interval)+2*fineTimer, "nor does it dawdle")
	}
}

func TestDeadlineDoesNotBurstAfterACoarseTimerHasMadeAFrameLate(t *testing.T) {
	pace := measure(t, runloop.Deadline, coarseTimer, 5*time.Second, slowFrame(2*time.Millisecond))

	assert.Greater(t, pace.Gaps()[0], interval*9/10)
}

func TestAGameTooSlowForItsIntervalRunsAsFastAsItCan(t *testing.T) {
	for _, choice := range runloop.Choices() {
		pace := measure(t, choice.Loop, fineTimer, time.Second, func(int) time.Duration { return 25 * time.Millisecond })

		assert.InDelta(t, 40, pace.Rate(), 0.1, choice.Name)
	}
}

func TestATrialCanBeCutShort(t *testing.T) {
	for _, choice := range runloop.Choices() {
		done := make(chan struct{})
		bench := trial(fineTimer, time.Hour, func(int) time.Duration { close(done); return 0 })
		bench.Done = done
		pace, err := runloop.Measure(choice.Loop, bench)

		require.NoError(t, err)
		assert.Len(t, pace.Starts, 1, choice.Name)
	}
}

// Two loops keep the same pace for a simulated second, at very different costs.
func ExampleMeasure() {
	for _, loop := range []runloop.Loop{runloop.Grid, runloop.Deadline} {
		timer := &runloop.SimulatedTimer{Tick: time.Millisecond}
		pace, _ := runloop.Measure(loop, runloop.Trial{System: &headless.System{}, Clock: timer, Watch: &timer.Elapsed, Length: time.Second})
		fmt.Printf("%.0f frames a second, %d sleeps\n", pace.Rate(), pace.Sleeps)
	}
	// Output:
	// 60 frames a second, 500 sleeps
	// 60 frames a second, 60 sleeps
}
