package terrain

import (
	"image"
	"math"
	"sync"
)

const (
	texels = 768 // along a side of the ground's texture
	cells  = 192 // and of the height field. The island spans -1 to 1, and the sea is at 0.

	skyWidth, skyHeight = 2048, 256 // a panorama, all the way round
	skyTop              = 0.5       // how far up it reaches, for each unit of distance

	seaBed  = -0.035 // water deeper than this shows nothing of what lies under it
	sunRise = 0.42   // how steeply the light falls. It comes from where x is least.
)

// A world is all of the scene that needs no device.
type world struct {
	heights     [cells + 1][cells + 1]float32
	ground, sky *image.RGBA
}

// theWorld is the same every time and never changes, so a process works it out once.
var theWorld = sync.OnceValue(func() *world {
	w := &world{
		ground: image.NewRGBA(image.Rect(0, 0, texels, texels)),
		sky:    image.NewRGBA(image.Rect(0, 0, skyWidth, skyHeight)),
	}
	fine := new([texels + 1][texels + 1]float32)
	eachRow(len(fine), func(j int) {
		for i := range fine[j] {
			fine[j][i] = height(2*float32(i)/texels-1, 2*float32(j)/texels-1)
		}
	})
	for j := range w.heights {
		for i := range w.heights[j] {
			w.heights[j][i] = fine[j*texels/cells][i*texels/cells]
		}
	}
	eachRow(texels, func(j int) { w.paintGround(j, &fine[j], &fine[j+1]) })
	eachRow(skyHeight, w.paintSky)
	return w
})

// eachRow shares rows out between a few goroutines.
func eachRow(rows int, do func(row int)) {
	const workers = 4
	var group sync.WaitGroup
	for first := range workers {
		group.Go(func() {
			for row := first; row < rows; row += workers {
				do(row)
			}
		})
	}
	group.Wait()
}

// height is the shape of the island: a cone with a crooked coast, carved by noise.
func height(x, y float32) float32 {
	edge := sqrt(x*x + y*y)
	if edge > 1 {
		return 2 * seaBed
	}
	inland := unit(1 - edge*(1.08+0.55*fractal(2.1*x+40, 2.1*y+7, 3, 0)))
	rough := fractal(3.4*x+11, 3.4*y+3, 7, 0.45)
	crest := fractal(2.3*x+70, 2.3*y+21, 3, 0.2)
	ridge := 1 - 2.4*sqrt(crest*crest+0.0004)
	h := 0.12*inland - 0.033 + 0.05*rough + inland*ramp(0.1, 0.75, inland)*(0.12+0.24*ridge+0.34*rough)
	return h + 2*seaBed*ramp(0.88, 1, edge)
}

// paintGround colours one row of the ground, with the sunlight baked in.
func (w *world) paintGround(j int, row, next *[texels + 1]float32) {
	const step = 2.0 / texels
	shadowTop := float32(-1) // the light runs along the row, so a shadow is one falling height
	for i, h := range row[:texels] {
		shadowTop = max(shadowTop-sunRise*step, h)
		if h < seaBed {
			continue
		}
		dx, dy := (row[i+1]-h)/step, (next[i]-h)/step
		level := 1 / sqrt(1+dx*dx+dy*dy) // 1 on the flat, 0 on a cliff
		sunlit := ramp(0.012, 0, shadowTop-h)
		patch := fractal(float32(i)/22, float32(j)/22, 4, 0)

		land := cover(h, level, patch)
		shade := rgb{0.42, 0.50, 0.68}.scaled(0.55 + 0.45*level)
		lit := land.times(shade.mix(rgb{1.52, 1.30, 1.02}, sunlit*unit((dx+sunRise)*level*0.92)))

		// The shallows fade out, to let the sea that is drawn under them through.
		water := rgb{0.42, 0.80, 0.74}.mix(rgb{0.06, 0.50, 0.60}, ramp(0, -0.014, h)).scaled(0.62 + 0.38*sunlit)
		water = water.mix(rgb{0.96, 0.95, 0.90}, 0.6*ramp(-0.0022, -0.0004, h+0.002*patch))
		w.ground.SetRGBA(i, j, water.mix(lit, ramp(-0.0004, 0.0006, h)).at(0.7*ramp(seaBed, 0.004, h)+0.3*ramp(-0.004, 0, h)))
	}
}

// cover is what grows, or lies, on a piece of land.
func cover(h, level, patch float32) rgb {
	sand, meadow, forest := rgb{0.93, 0.84, 0.62}, rgb{0.43, 0.55, 0.25}, rgb{0.15, 0.33, 0.17}
	rock, snow := rgb{0.50, 0.46, 0.44}.scaled(1+0.4*patch), rgb{0.84, 0.87, 0.95}

	c := meadow.mix(forest, ramp(-0.1, 0.15, patch+4*min(h, 0.06)-0.16))
	c = sand.mix(c, ramp(0.004, 0.009, h+0.006*patch))
	c = c.mix(rock, max(ramp(0.80, 0.66, level)*ramp(0.01, 0.05, h), ramp(0.13, 0.20, h+0.08*patch)))
	return c.mix(snow, ramp(0.225, 0.25, h+0.09*patch)*ramp(0.42, 0.62, level))
}

// paintSky colours one row of the panorama. The sun is at its left edge.
func (w *world) paintSky(j int) {
	up := skyTop * (1 - (float32(j)+0.5)/skyHeight)
	far := 1.1 / (up + 0.075) // how far away a flat layer of cloud is, in this row
	for i := range skyWidth {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / skyWidth)
		x, y := float32(cos), float32(sin)
		sunward := ramp(-1, 1.4, x)
		sun := 2 - 2*x + (up-0.16)*(up-0.16) // the distance to the sun, squared

		c := rgb{0.93, 0.80, 0.76}.mix(rgb{1, 0.84, 0.58}, sunward).
			mix(rgb{0.52, 0.68, 0.86}, ramp(-0.06, 0.17, up)).
			mix(rgb{0.15, 0.33, 0.66}, ramp(0.04, 0.5, up))
		cloud := fractal(x*far+50, y*far+90, 5, 0)
		c = c.mix(rgb{1, 0.91, 0.83}.mix(rgb{0.66, 0.64, 0.74}, ramp(0.2, 0.6, cloud)), 0.9*ramp(0.02, 0.36, cloud)*ramp(0.005, 0.07, up))
		c = c.mix(rgb{1.1, 1.02, 0.82}, unit(0.006/(sun+0.005)))
		w.sky.SetRGBA(i, j, c.at(1))
	}
}
