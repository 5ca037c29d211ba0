// Package answer is the exercise own_pool. README.md has the task.
package answer

// An Object has a reference count.
type Object interface {
	// Release takes one from the count, and destroys the object if that leaves none.
	Release()
}

// Pools is a stack of autorelease pools.
type Pools struct {
}

// Add has the innermost pool release the object once, when it is next cleared.
func (p *Pools) Add(object Object) {
}

// Clear releases all that is in the innermost pool, oldest first.
func (p *Pools) Clear() {
}

// Push opens a pool inside the others.
func (p *Pools) Push() {
}

// Pop clears the innermost pool and closes it.
func (p *Pools) Pop() {
}
