package breakout

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const winningScript = "../win.script"

var update = flag.Bool("update", false, "play the game anew, and write "+winningScript)

func TestMain(m *testing.M) {
	if flag.Parse(); *update {
		if err := os.WriteFile(winningScript, []byte(planWin()), 0o644); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// planWin plays the rules alone, with no engine, and writes down its moves.
func planWin() string {
	var script strings.Builder
	script.WriteString("# Wins Breakout in a 960x640 window. On the phone, add -size 960x640.\n" +
		"# To write it anew: go test ./examples/breakout/breakout -update\nwait 1; tap 480 402; wait 1\n")
	for level := range levels {
		fmt.Fprintf(&script, "\n# Wall %d\ntap 480 500\n", level+1)
		c := court{paddle: width / 2}
		c.build(level)
		c.serve()
		var now, waited time.Duration
		waitUntil := func(t time.Duration) {
			// Whole tenths, so that the script keeps time at any -dt that divides one.
			t = t.Round(100 * ms)
			fmt.Fprintf(&script, "wait %g", (t - waited).Seconds())
			waited = t
		}
		for now = c.fly(); c.bricks > 0; now += c.fly() {
			c.paddle, _ = c.aim(2)
			waitUntil(now - 500*ms)
			fmt.Fprintf(&script, "; tap %g 500\n", c.paddle)
		}
		waitUntil(now + 1500*ms)
		script.WriteString("\n")
	}
	return script.String()
}

// fly steps until the ball is about to meet the paddle again, and returns how long that took.
func (c *court) fly() (took time.Duration) {
	for risen := false; c.served() && (!risen || c.ball.Y > restingY+1); took += step {
		c.advance()
		risen = risen || c.ball.Y > restingY+10
	}
	return took
}

// aim returns the place for the paddle that costs least over the next few flights.
func (c court) aim(flights int) (paddle float32, cost time.Duration) {
	cost = time.Hour
	for offset := -60; offset <= 60; offset += 6 {
		try := c
		try.movePaddle(float32(int(c.ball.X) + offset))
		x, took := try.paddle, try.fly()
		rest := time.Duration(try.bricks) * 2 * time.Second
		if flights > 1 && try.bricks > 0 {
			_, rest = try.aim(flights - 1)
		}
		if took+rest < cost {
			paddle, cost = x, took+rest
		}
	}
	return paddle, cost
}

func TestTheBallNeverLeavesTheCourtOrEntersABrick(t *testing.T) {
	for level := range levels {
		c := court{paddle: 300}
		c.build(level)
		c.serve()
		for i := 0; c.bricks > 0; i++ {
			c.movePaddle(c.ball.X + float32(i/997%100-50))
			what, _ := c.advance()
			_, inside := c.brickAtBall()
			if what == missed || inside || c.ball.X < 0 || c.ball.X > width || c.ball.Y > ceiling || i > 2e6 {
				require.Failf(t, "the ball went astray", "wall %d, step %d, at %v", level+1, i, c.ball)
			}
		}
	}
}
