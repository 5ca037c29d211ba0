// Package check judges the exercise black_textures.
package check

import (
	"fmt"
	"image"
	"slices"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/internal/lab/judge"
	"github.com/glassloop/glassloop/trace"
)

const (
	loss    = "lose-context; frames 2"
	release = "-release-context"
)

// A game is a script in the making, and the score that it ends with.
type game struct {
	*judge.T
	score int
}

func (g *game) newScore() string {
	g.score += g.Between(1, 20)
	return fmt.Sprint("score ", g.score)
}

// shows fails unless the last picture's first places are as they should be.
func (g *game) shows(run glassloop.Result, places int) {
	pictures := art{}
	want := []*image.RGBA{pictures.Load("hero.png"), pictures.Load("coin.png"), pictures.Label(g.score)}
	for place, card := range want[:places] {
		if run.Picture != nil && holds(run.Picture, place, card) {
			continue
		}
		seen := "something else"
		for other, name := range pictures {
			if run.Picture != nil && holds(run.Picture, place, other) {
				seen = name + ": the same number means another texture in this context"
			}
		}
		if run.Picture == nil || run.Picture.RGBAAt(place*side, 0).B == 0 {
			seen = "black: was its texture made in this context, while that was current?"
		}
		g.Fatalf("place %d of the last frame should show %s, but is %s", place, pictures[card], seen)
	}
}

func holds(screen *image.RGBA, place int, card *image.RGBA) bool {
	for y := range side {
		if !slices.Equal(screen.Pix[screen.PixOffset(place*side, y):][:4*side], card.Pix[card.PixOffset(0, y):][:4*side]) {
			return false
		}
	}
	return true
}

// right plays the steps, and fails unless the last picture is whole and nothing has leaked.
func (g *game) right(steps []string, flags ...string) glassloop.Result {
	run := g.Perform(Program(), steps, flags...)
	g.shows(run, 3)
	for _, r := range run.Match(drawFrame.Name) {
		if alive := r.Args.Get("alive"); r.Phase == trace.Exit && alive.Number > 3 {
			g.Fatalf("after a frame the context holds %s textures, not 3: an old one was not deleted while a context was current", alive.Value())
		}
	}
	return run
}

func part(run func(*game)) func(*judge.T) { return func(t *judge.T) { run(&game{T: t}) } }

// Parts are the facts that a right answer makes true.
var Parts = []judge.Part{
	{Name: "a new score is shown", Guard: true, Run: part(func(g *game) {
		g.right([]string{g.newScore(), "frames 1", g.newScore(), g.newScore(), "frames 1"})
	})},
	{Name: "no texture is made without need", Guard: true, Run: part(func(g *game) {
		run := g.right(append([]string{g.newScore(), "frames 1"}, judge.Shuffled(g.Dice, "frames 3", "rotate", "lock; unlock")...))
		for _, moment := range judge.Moments(run.Log)[3:] {
			if made := moment.Match(newTexture.Name); len(made) > 0 {
				g.Fatalf("%q made %s again, though the context and its textures are still there", moment.Step, made[0].Subject.Name)
			}
		}
	})},
	{Name: "the sprites come back in a new context", Run: part(func(g *game) {
		g.shows(g.Perform(Program(), slices.Repeat([]string{loss}, g.Between(1, 3))), 2)
		g.shows(g.Perform(Program(), []string{"lock; unlock"}, release), 2)
	})},
	{Name: "so does the score", Run: part(func(g *game) {
		g.right(append([]string{g.newScore(), "frames 1"}, slices.Repeat([]string{loss}, g.Between(1, 3))...))
	})},
	{Name: "a score that comes during a call is shown after it", Run: part(func(g *game) {
		g.right([]string{g.newScore(), "frames 1; lock", g.newScore(), "unlock"})
	})},
	{Name: "scores and lost contexts come in any order", Run: part(func(g *game) {
		for _, flags := range [][]string{nil, {release}} {
			var steps []string
			for _, episode := range judge.Shuffled(g.Dice, "lock; %s; unlock", "lose-context; frames 1; %s; frames 1", "%s; "+loss, "%s; lock; unlock") {
				steps = append(steps, fmt.Sprintf(episode, g.newScore()))
				g.right(steps, flags...)
			}
		}
	})},
}
