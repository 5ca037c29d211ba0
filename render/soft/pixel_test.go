package soft

import (
	"image/color"
	"math"
	"testing"
)

// Each lane has busy neighbours, so a carry or a borrow that escaped would show.
func TestLaneArithmeticIsExactForEveryPairOfBytes(t *testing.T) {
	for pair := range 1 << 16 {
		x, y := uint8(pair), uint8(pair>>8)
		c, d := pixelOf(color.RGBA{x, y, ^x, ^y}), pixelOf(color.RGBA{y, ^x, x, 255})
		for _, lane := range []int{redLane, greenLane, blueLane, alphaLane} {
			a, b, by := float64(uint16(c>>lane)), float64(uint16(d>>lane)), float64(y)
			check := func(name string, got pixel, want float64) {
				if float64(uint16(got>>lane)) != math.Round(want) {
					t.Fatalf("%s of %016x and %016x is %016x, but the lane at bit %d should hold %.2f", name, c, d, got, lane, want)
				}
			}
			check("mix", c.mix(d, pixel(y)), a+(b-a)*by/256)
			check("scale", c.scale(pixel(y)), a*by/255)
			check("times", c.times(d), a*b/255)
			check("plus", c.plus(d), min(a+b, 255))
			check("over", c.over(d), min(a+b*by/255, 255))
		}
	}
}
