//go:build gl

package opengl

import (
	"fmt"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/glassloop/glassloop/render"
)

// The vertex shader runs for each corner, and places it in clip space, where the
// target reaches from -1 to 1.
const vertexShader = `#version 330 core
uniform vec4 toClip; // the scale, then the offset
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 cornerUV;
layout(location = 2) in vec4 cornerColor;
out vec2 uv;
out vec4 color;
void main() {
	gl_Position = vec4(position*toClip.xy + toClip.zw, 0, 1);
	uv = cornerUV;
	color = cornerColor;
}`

// The fragment shader runs for each pixel, and gives it a colour.
const fragmentShader = `#version 330 core
uniform sampler2D source;
in vec2 uv;
in vec4 color;
out vec4 result;
void main() {
	result = texture(source, uv) * color;
}`

// blendFactors says, for each mode, what multiplies the drawn colour and what
// multiplies the one already there. OpenGL adds the two products.
var blendFactors = [...]struct{ drawn, there uint32 }{
	render.Normal:   {gl.ONE, gl.ONE_MINUS_SRC_ALPHA},
	render.Add:      {gl.ONE, gl.ONE},
	render.Multiply: {gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA},
	render.Screen:   {gl.ONE, gl.ONE_MINUS_SRC_COLOR},
	render.Replace:  {gl.ONE, gl.ZERO},
}

// A pipeline is the program and the buffers that every draw uses. There is only
// one, so they stay bound for as long as it lives.
type pipeline struct {
	program, layout, vertices, indices uint32
	toClip                             int32 // where the uniform is
	capacity                           int   // how many quads the indices cover
}

func newPipeline() (*pipeline, error) {
	program, err := link()
	if err != nil {
		return nil, err
	}
	p := &pipeline{program: program, toClip: gl.GetUniformLocation(program, gl.Str("toClip\x00"))}
	gl.UseProgram(program)
	gl.Enable(gl.BLEND)

	gl.GenVertexArrays(1, &p.layout)
	gl.BindVertexArray(p.layout)
	gl.GenBuffers(1, &p.vertices)
	gl.BindBuffer(gl.ARRAY_BUFFER, p.vertices)
	gl.GenBuffers(1, &p.indices)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, p.indices)

	// Told how Go lays out a Vertex, the driver can read the engine's quads as they are.
	var v render.Vertex
	const stride = int32(unsafe.Sizeof(v))
	gl.VertexAttribPointerWithOffset(0, 2, gl.FLOAT, false, stride, unsafe.Offsetof(v.X))
	gl.VertexAttribPointerWithOffset(1, 2, gl.FLOAT, false, stride, unsafe.Offsetof(v.U))
	gl.VertexAttribPointerWithOffset(2, 4, gl.UNSIGNED_BYTE, true, stride, unsafe.Offsetof(v.Color))
	for location := range uint32(3) {
		gl.EnableVertexAttribArray(location)
	}
	return p, nil
}

// link has the driver compile both shaders into a program.
func link() (uint32, error) {
	program := gl.CreateProgram()
	for kind, text := range map[uint32]string{gl.VERTEX_SHADER: vertexShader, gl.FRAGMENT_SHADER: fragmentShader} {
		shader := gl.CreateShader(kind)
		source, free := gl.Strs(text + "\x00")
		gl.ShaderSource(shader, 1, source, nil)
		free()
		gl.CompileShader(shader)
		gl.AttachShader(program, shader)
		gl.DeleteShader(shader) // it lasts until the program is deleted
	}
	gl.LinkProgram(program)

	var linked int32
	if gl.GetProgramiv(program, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		var log [1024]uint8
		gl.GetProgramInfoLog(program, int32(len(log)), nil, &log[0])
		gl.DeleteProgram(program)
		return 0, fmt.Errorf("the graphics driver refused the shaders: %s", gl.GoStr(&log[0]))
	}
	return program, nil
}

func (p *pipeline) delete() {
	gl.UseProgram(0) // a program in use is only marked for deletion
	gl.DeleteProgram(p.program)
	gl.DeleteVertexArrays(1, &p.layout)
	gl.DeleteBuffers(1, &p.vertices)
	gl.DeleteBuffers(1, &p.indices)
}

// draw paints quads into the bound target, which is size big.
func (p *pipeline) draw(pass render.Pass, size image.Point, blend render.Blend, quads []render.Quad) {
	gl.Viewport(0, 0, int32(size.X), int32(size.Y))
	x, y := 2/float32(size.X), 2/float32(size.Y)
	gl.Uniform4f(p.toClip, pass.ScaleX*x, pass.ScaleY*y, pass.OffsetX*x-1, pass.OffsetY*y-1)
	gl.BlendFunc(blendFactors[blend].drawn, blendFactors[blend].there)

	p.reserve(len(quads))
	// New storage each time: the card may still be reading the last draw's.
	gl.BufferData(gl.ARRAY_BUFFER, len(quads)*int(unsafe.Sizeof(quads[0])), unsafe.Pointer(&quads[0]), gl.STREAM_DRAW)
	gl.DrawElementsWithOffset(gl.TRIANGLES, int32(6*len(quads)), gl.UNSIGNED_INT, 0)
}

// reserve makes sure that there are indices for so many quads. They are the same
// for every draw, so they are sent only when more are needed.
func (p *pipeline) reserve(quads int) {
	if quads <= p.capacity {
		return
	}
	p.capacity = max(quads, 2*p.capacity)
	indices := make([]uint32, 0, 6*p.capacity)
	for quad := range uint32(p.capacity) {
		first := 4 * quad
		indices = append(indices, first, first+1, first+2, first+2, first+1, first+3)
	}
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, 4*len(indices), gl.Ptr(indices), gl.STATIC_DRAW)
}
