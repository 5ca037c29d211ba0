package terrain

import (
	"image/color"
	"math"
	"math/rand/v2"
)

// lattice holds a random value for each whole point of a plane that repeats.
var lattice = func() (values [256][256]float32) {
	random := rand.New(rand.NewPCG(6, 9))
	for y := range values {
		for x := range values[y] {
			values[y][x] = 2*random.Float32() - 1
		}
	}
	return values
}()

// noise returns a smooth random value from -1 to 1, and its slopes along x and y.
func noise(x, y float32) (value, dx, dy float32) {
	left, top := float32(math.Floor(float64(x))), float32(math.Floor(float64(y)))
	i, j, s, t := uint8(int(left)), uint8(int(top)), x-left, y-top
	a, b, c, d := lattice[j][i], lattice[j][i+1], lattice[j+1][i], lattice[j+1][i+1]
	u, v, twist := s*s*(3-2*s), t*t*(3-2*t), a-b-c+d
	return a + (b-a)*u + (c-a)*v + twist*u*v, 6 * s * (1 - s) * (b - a + twist*v), 6 * t * (1 - t) * (c - a + twist*u)
}

// fractal adds ever finer noise. With erosion, slopes get less of the fine
// detail than ridges and valley floors do, as if rain had washed them.
func fractal(x, y float32, octaves int, erosion float32) (sum float32) {
	var slopeX, slopeY float32
	for weight := float32(0.5); octaves > 0; octaves, weight = octaves-1, weight/2 {
		value, dx, dy := noise(x, y)
		slopeX, slopeY = slopeX+dx, slopeY+dy
		sum += weight * value / (1 + erosion*(slopeX*slopeX+slopeY*slopeY))
		x, y = 1.6*x-1.2*y+17, 1.2*x+1.6*y+31 // twice as fine, and turned so that no grid shows
	}
	return sum
}

// ramp rises smoothly from 0 at from to 1 at to.
func ramp(from, to, x float32) float32 {
	t := unit((x - from) / (to - from))
	return t * t * (3 - 2*t)
}

func unit(x float32) float32 {
	switch {
	case x < 0:
		return 0
	case x > 1:
		return 1
	}
	return x
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// An rgb is a colour whose channels run from 0 to 1.
type rgb struct{ r, g, b float32 }

func (c rgb) mix(other rgb, t float32) rgb {
	return rgb{c.r + (other.r-c.r)*t, c.g + (other.g-c.g)*t, c.b + (other.b-c.b)*t}
}

func (c rgb) times(other rgb) rgb { return rgb{c.r * other.r, c.g * other.g, c.b * other.b} }

func (c rgb) scaled(k float32) rgb { return c.times(rgb{k, k, k}) }

// at returns the colour at an opacity, premultiplied as the device wants it.
func (c rgb) at(alpha float32) color.RGBA {
	channel := func(x float32) uint8 { return uint8(unit(x)*alpha*255 + 0.5) }
	return color.RGBA{channel(c.r), channel(c.g), channel(c.b), channel(1)}
}
