package renderer

import (
	"fmt"

	"github.com/glassloop/glassloop/trace"
)

var invalidate = trace.NewCall("TextureCache.invalidateAllTextures",
	"The device is going away, so every texture gives back its memory there and keeps only its recipe.")

// Invalidate frees every texture on the device. The Textures themselves live on.
func (r *Renderer) Invalidate() {
	defer r.trace.Enter(invalidate, trace.Int("textures", len(r.textures))).Exit()

	for _, t := range r.textures {
		t.unload()
	}
}

var reload = trace.NewCall("TextureCache.reloadAllTextures",
	"The device has forgotten every texture, so each is made again from its recipe.")

// Reload makes every texture again. If the device is lost meanwhile, the error
// is render.ErrLost, and Reload can be called again later.
func (r *Renderer) Reload() error {
	defer r.trace.Enter(reload, trace.Int("textures", len(r.textures))).Exit()

	for _, t := range r.textures {
		t.unload()
		if err := t.upload(); err != nil {
			return fmt.Errorf("reloading texture %q: %w", t.Name(), err)
		}
	}
	return r.catchUp()
}
