package ease_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop/chapters/04_scene/ease"
)

func Example() {
	for _, t := range []float64{0, 0.25, 0.5, 0.75, 1} {
		fmt.Printf("%.2f  %.2f  %.2f\n", t, ease.QuadIn.At(t), ease.BackOut.At(t))
	}
	// Output:
	// 0.00  0.00  0.00
	// 0.25  0.06  0.82
	// 0.50  0.25  1.09
	// 0.75  0.56  1.06
	// 1.00  1.00  1.00
}

func TestCurvesRunFromExactlyZeroToExactlyOneWithoutAJump(t *testing.T) {
	for i, c := range []ease.Curve{
		{}, ease.In(2), ease.InOut(3), ease.SineInOut, ease.CircleOut, ease.ExponentialIn, ease.ExponentialInOut,
		ease.BackInOut, ease.BounceIn, ease.BounceInOut, ease.ElasticOut, ease.ElasticInOut,
	} {
		assert.Equal(t, []float64{0, 1}, []float64{c.At(0), c.At(1)}, i)
		const steps = 10_000
		widest := 0.0
		for n := 0.0; n < steps; n++ {
			widest = max(widest, math.Abs(c.At((n+1)/steps)-c.At(n/steps)))
		}
		assert.Less(t, widest, 0.02, i)
	}
}

func TestTheReverseOfYourOwnCurveRetracesIt(t *testing.T) {
	c := ease.Func(math.Sqrt)
	assert.InDelta(t, c.At(0.25), 1-c.Reverse().At(0.75), 1e-12)
}

func TestARateMustBeAPositiveNumber(t *testing.T) {
	for _, rate := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		assert.Panics(t, func() { ease.Out(rate) })
	}
}
