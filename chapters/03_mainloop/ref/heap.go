package ref

import "github.com/glassloop/glassloop/trace"

// A Heap is all the counted objects of one engine, and its autorelease pools.
type Heap struct {
	// Frame is the number of the current frame, for error messages.
	Frame int

	trace  *trace.Thread
	guard  func(object string)
	lastID int
	living []*Count

	// The pools are one list. A nested pool is its tail, from floor on.
	pooled   []*Count
	floor    int
	draining *Count // what the pool is releasing now
}

// NewHeap returns a Heap with one pool. If guard is not nil, it is called before each use of an object.
func NewHeap(t *trace.Thread, guard func(object string)) *Heap {
	return &Heap{trace: t, guard: guard}
}

var constructor = trace.NewCall("Ref.constructor", "An object is born with one owner: whoever made it.")

// Init begins the life of the object that embeds c. The caller is its one
// owner, as if by Retain.
func (h *Heap) Init(c *Count, object Object, name string) {
	if c.state != unmade {
		panic(c.mistake("was made twice", "Make a new value for each object."))
	}
	if h.guard != nil {
		h.guard(name)
	}
	h.lastID++
	*c = Count{
		heap: h, object: object, name: name, id: h.lastID, slot: int32(len(h.living)),
		refs: 1, owned: 1, state: alive, trusted: h.guard == nil,
	}
	h.living = append(h.living, c)
	if h.trace.On() {
		family, typeName := object.Kind()
		h.trace.MarkOn(constructor, c.Subject(), trace.String("kind", family), trace.String("type", typeName))
		c.history = &history{made: h.here()}
	}
}

// Living returns the number of objects that have not been destroyed.
func (h *Heap) Living() int { return len(h.living) }

func (h *Heap) forget(c *Count) {
	end := len(h.living) - 1
	last := h.living[end]
	h.living[c.slot], last.slot = last, c.slot
	h.living[end] = nil
	h.living = h.living[:end]
}

var closeHeap = trace.NewCall("AutoreleasePool.destructor",
	"The program is over, so the pool lets go of whatever it still holds.")

// Close empties the pool for the last time, and reports any object that is still alive.
func (h *Heap) Close() error {
	defer h.trace.Enter(closeHeap).Exit()

	h.drain()
	return h.leaks()
}
