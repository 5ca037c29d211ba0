// Package answer is the exercise black_textures. README.md has the task.
package answer

import "image"

// GL is the little of OpenGL that the game needs. With no context current,
// its calls do nothing, and say nothing.
type GL interface {
	// NewTexture returns the new texture's number, or 0 if it has done nothing.
	// A new context hands out the same numbers again, in any order.
	NewTexture(pixels *image.RGBA) int
	// DeleteTexture deletes whatever has this number in the current context.
	DeleteTexture(texture int)
	// DrawTexture draws whatever has this number in the current context, or else black.
	DrawTexture(texture, place int)
}

// Art makes pictures in ordinary memory.
type Art interface {
	Load(file string) *image.RGBA
	Label(score int) *image.RGBA
}

// A Renderer draws the game. Only the GL thread calls it.
type Renderer struct {
	GL  GL
	Art Art

	launched          bool
	hero, coin, label int
}

// OnSurfaceCreated launches the game.
func (r *Renderer) OnSurfaceCreated() {
	if r.launched {
		return
	}
	r.launched = true
	r.hero = r.GL.NewTexture(r.Art.Load("hero.png"))
	r.coin = r.GL.NewTexture(r.Art.Load("coin.png"))
	r.SetScore(0)
}

// OnSurfaceChanged has nothing to do, since the game ignores the screen's size.
func (r *Renderer) OnSurfaceChanged(image.Point) {}

// SetScore is called in a queued event, whenever the server sends a score. The first score is 0.
func (r *Renderer) SetScore(score int) {
	r.GL.DeleteTexture(r.label)
	r.label = r.GL.NewTexture(r.Art.Label(score))
}

// OnDrawFrame draws the three textures side by side.
func (r *Renderer) OnDrawFrame() {
	r.GL.DrawTexture(r.hero, 0)
	r.GL.DrawTexture(r.coin, 1)
	r.GL.DrawTexture(r.label, 2)
}
