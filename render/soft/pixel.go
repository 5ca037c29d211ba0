package soft

import "image/color"

// A pixel is a colour as memory holds it: a byte each of red (lowest), green,
// blue and alpha.
type pixel uint32

// A wide is a colour spread out for arithmetic. Each channel lies in a lane of
// 16 bits, so a byte times a byte fits, and one multiplication does all four.
type wide uint64

// The lowest bit of each lane, and some colours made from them.
const (
	redLane, blueLane, greenLane, alphaLane = 0, 16, 32, 48

	ones  wide = 0x0001_0001_0001_0001
	white      = 255 * ones
)

func pixelOf(c color.RGBA) pixel {
	return pixel(c.R) | pixel(c.G)<<8 | pixel(c.B)<<16 | pixel(c.A)<<24
}

func (p pixel) widen() wide { return (wide(p) | wide(p)<<24) & white }

func (c wide) narrow() pixel { return pixel(c | c>>24) }

func (c wide) alpha() wide { return c >> alphaLane }

// mix goes from c towards d by weight/256. One lane of d-c may borrow from the
// next, but the sum pays it back, because every lane's result is positive.
func (c wide) mix(d, weight wide) wide {
	return (c<<8 + (d-c)*weight + 128*ones) >> 8 & white
}

// scale multiplies every channel by factor/255.
func (c wide) scale(factor wide) wide { return div255(c * factor) }

// times multiplies two colours, channel by channel.
func (c wide) times(d wide) wide {
	return div255(c&(255<<redLane)*(d>>redLane&255) +
		c&(255<<blueLane)*(d>>blueLane&255) +
		c&(255<<greenLane)*(d>>greenLane&255) +
		c&(255<<alphaLane)*(d>>alphaLane))
}

// plus adds two colours. A channel that overflows stays at 255.
func (c wide) plus(d wide) wide {
	sum := c + d
	return (sum | sum>>8&ones*255) & white
}

// div255 divides each lane by 255, to the nearest: x/255 is almost x/256 + x/256².
func div255(c wide) wide {
	c += 128 * ones
	return (c + c>>8&white) >> 8 & white
}
