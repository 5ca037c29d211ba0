package renderer

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"github.com/glassloop/glassloop/chapters/02_run/assets"
	"github.com/glassloop/glassloop/chapters/03_mainloop/ref"
	"github.com/glassloop/glassloop/render"
	"github.com/glassloop/glassloop/trace"
)

// A Recipe is all that it takes to make a texture, the first time or the tenth.
type Recipe struct {
	Name   string
	Size   image.Point
	Scale  float32 // texels a point; default: the content scale
	Filter render.Filter
	Target bool
	// Pixels returns the texture's contents as they should be now. It is called
	// again after every loss. Nil, or a nil result, means transparent.
	Pixels func() (*image.RGBA, error)
}

// A Texture is an image on the device. Its last release frees it there.
type Texture struct {
	ref.Count

	renderer *Renderer
	recipe   Recipe
	handle   render.Texture // nil while the device is lost
	slot     int            // in the renderer's list
	whole    *Frame
}

// NewTexture makes an autoreleased texture.
func (r *Renderer) NewTexture(recipe Recipe) (*Texture, error) {
	if r.device == nil {
		return nil, fmt.Errorf("texture %q needs a device: give the director its view first", recipe.Name)
	}
	recipe.Scale = cmp.Or(recipe.Scale, r.contentScale)
	t := &Texture{renderer: r, recipe: recipe, slot: len(r.textures)}
	r.heap.Init(&t.Count, (*countedTexture)(t), recipe.Name)
	t.Autorelease()
	r.textures = append(r.textures, t)

	// On a lost device the texture simply waits for Reload, like all the others.
	if err := t.upload(); err != nil && !errors.Is(err, render.ErrLost) {
		return nil, err
	}
	return t, nil
}

// NewTextureFromImage makes an autoreleased texture, and keeps a copy of the image to rebuild it from.
func (r *Renderer) NewTextureFromImage(name string, source image.Image) (*Texture, error) {
	size := source.Bounds().Size()
	if max(size.X, size.Y) > render.MaxSize {
		return nil, fmt.Errorf("texture %q is %dx%d, and the limit is %d pixels a side", name, size.X, size.Y, render.MaxSize)
	}
	pixels := assets.RGBA(source)
	return r.NewTexture(Recipe{Name: name, Size: size, Pixels: func() (*image.RGBA, error) { return pixels, nil }})
}

func (t *Texture) upload() (err error) {
	spec := render.TextureSpec{Name: t.recipe.Name, Size: t.recipe.Size, Filter: t.recipe.Filter, Target: t.recipe.Target}
	if t.recipe.Pixels != nil {
		if spec.Pixels, err = t.recipe.Pixels(); err != nil {
			return err
		}
	}
	handle, err := t.renderer.device.NewTexture(spec)
	if err == nil {
		t.handle = handle
	}
	return err
}

func (t *Texture) unload() {
	if t.handle != nil {
		t.handle.Release()
		t.handle = nil
	}
}

// Pixels returns the texture's size in texels.
func (t *Texture) Pixels() image.Point { return t.recipe.Size }

// Scale returns the number of texels to a point.
func (t *Texture) Scale() float32 { return t.recipe.Scale }

// SetFilter chooses smooth or blocky sampling. The choice outlives a lost device.
func (t *Texture) SetFilter(filter render.Filter) {
	ref.Use(&t.Count)
	t.recipe.Filter = filter
	if t.handle != nil {
		t.handle.SetFilter(filter)
	}
}

// Update replaces some texels on the device. The recipe's Pixels must return them too from now on.
func (t *Texture) Update(pixels *image.RGBA) {
	ref.Use(&t.Count)
	if t.handle != nil {
		t.handle.Update(pixels)
	}
}

// countedTexture is a Texture as package ref sees it, so that games do not see Destroy.
type countedTexture Texture

func (*countedTexture) Kind() (family, typeName string) { return "texture", "Texture" }

var destroyTexture = trace.NewCall("Texture2D.destructor",
	"The texture's last owner has gone, so its memory on the device is freed now.")

func (c *countedTexture) Destroy() {
	t, r := (*Texture)(c), c.renderer
	defer r.trace.EnterOn(destroyTexture, t.Subject()).Exit()

	t.unload()
	end := len(r.textures) - 1
	last := r.textures[end]
	r.textures[t.slot], last.slot = last, t.slot
	r.textures[end] = nil
	r.textures = r.textures[:end]
}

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
