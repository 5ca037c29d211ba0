package main

import (
	"fmt"
	"math"
)

// hues has a colour for each row of bricks, from the top.
var hues = []paint{rgb(0xff4f8b), rgb(0xff8a4c), rgb(0xffd23f), rgb(0x4be08f), rgb(0x38c8ff), rgb(0x9b7bff)}

func sprites() []sprite {
	var all []sprite
	const bursts = 8
	for i := range bursts {
		all = append(all, burst(i, (float64(i)+0.5)/bursts))
	}
	all = append(all, button("button", 0), button("button_pressed", 1), paddle, ball, pause, heart, star)
	for i, hue := range hues {
		all = append(all, glass(fmt.Sprint("brick_", i), 68, 24, 6, hue), glass(fmt.Sprint("tile_", i), 18, 18, 4, hue))
	}
	return all
}

// glass is a lit block with a bright rim and a halo.
func glass(name string, width, height int, radius float64, hue paint) sprite {
	const halo = 10
	w, h := float64(width), float64(height)
	return sprite{name, width + 2*halo, height + 2*halo, func(x, y float64) paint {
		edge, up := box(x, y, w, h, radius), y/h+0.5
		body := hue.mix(ink, 0.3*(1-up))
		body = body.mix(white, 0.9*(up-0.55)*cover(box(x, y-h/5, w-6, h/2-3, radius/2)))
		body = body.mix(hue.mix(white, 0.15+0.5*up), cover(-edge-1.2))
		return none.mix(hue, 0.4*glow(edge, halo)).mix(body, cover(edge))
	}}
}

var paddle = sprite{"paddle", 148, 38, func(x, y float64) paint {
	hue := hues[4].mix(white, 0.85*clamp((58-math.Abs(x))/24))
	return glass("", 128, 18, 9, hue).at(x, y)
}}

var ball = sprite{"ball", 48, 48, func(x, y float64) paint {
	edge := math.Hypot(x, y) - 8
	return none.mix(hues[4], 0.8*glow(edge, 16)).mix(white.mix(hues[4], math.Hypot(x+3, y-3)/40), cover(edge))
}}

// burst is a ring of light and flying sparks, at an age from 0 to 1. It is
// white, for the game to tint.
func burst(index int, age float64) sprite {
	return sprite{fmt.Sprint("burst_", index), 112, 112, func(x, y float64) paint {
		const sparks = 14
		far, reach := math.Hypot(x, y), 1-(1-age)*(1-age)
		turn := math.Atan2(y, x) / (2 * math.Pi) * sparks
		ray := math.Round(turn)
		along, across := far-reach*(42+8*math.Cos(ray*math.Pi)), (turn-ray)*2*math.Pi/sparks*far
		light := cover(box(along, across, 10-7*age, 3-1.5*age, 1)) +
			0.8*glow(math.Abs(far-32*reach), 8) + 2*glow(far, 44*(1-age))
		return none.mix(white, light*(1-age*age))
	}}
}

func button(name string, pressed float64) sprite {
	return sprite{name, 264, 72, func(x, y float64) paint {
		edge := box(x, y, 248, 56, 28)
		face := none.mix(hues[4].mix(hues[5], x/248+0.5), 0.2+y/400+0.5*pressed)
		rim := hues[4].mix(hues[5], x/248+0.5).mix(white, 0.25+0.5*pressed)
		return none.mix(rim, 0.35*glow(edge, 8)).mix(face, cover(edge)).mix(rim, cover(math.Abs(edge+1)-0.9))
	}}
}

var pause = sprite{"pause", 56, 56, func(x, y float64) paint {
	ring := math.Abs(math.Hypot(x, y)-17) - 0.9
	return none.mix(hues[4].mix(white, 0.6), 0.6*cover(ring)+cover(box(math.Abs(x)-4, y, 4, 14, 1.5)))
}}

// The heart is two fat strokes that meet at its tip.
var heart = sprite{"heart", 36, 36, func(x, y float64) paint {
	x, y = math.Abs(x), y+10
	along, across := (x+y)/math.Sqrt2, (y-x)/math.Sqrt2
	edge := min(math.Hypot(along-12.5, across-6.25)-6.25, box(along-6.25, across-6.25, 12.5, 12.5, 0))
	return none.mix(hues[0], 0.4*glow(edge, 6)).mix(hues[0].mix(white, (y-8)/30), cover(edge))
}}

var star = sprite{"star", 16, 16, func(x, y float64) paint {
	far := math.Hypot(x, y)
	return none.mix(white, 1.5*glow(far, 5)+glow(min(math.Abs(x), math.Abs(y)), 1.5)*(1-far/8))
}}

// The sky is so smooth that a small picture can be stretched over the window.
var sky = sprite{"sky", 120, 80, func(x, y float64) paint {
	return ink.mix(rgb(0x151245), 0.5-y/80).
		mix(rgb(0x7a2a8c), 0.7*glow(math.Hypot((x-38)*0.7, y+46), 75)).
		mix(rgb(0x12609c), 0.6*glow(math.Hypot((x+48)*0.8, y-16), 75))
}}
