// Package renderer turns a frame's worth of drawing into a few calls on a device.
//
// A node does not paint when it is visited. It adds quads to a queue, and
// [Renderer.Render] paints the queue afterwards. The delay buys two things:
// the queue can be sorted by global z, and neighbours that share a texture can
// go to the device as one batch, which costs little more than one sprite does.
//
// The package also owns the textures. A [Texture] remembers how it was made,
// because the device's copy can be lost at any moment (chapters 05 and 06), and
// [Renderer.Reload] must then be able to make every one again.
package renderer
