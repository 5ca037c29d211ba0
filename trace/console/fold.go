package console

import (
	"fmt"
	"slices"
)

const (
	longestGroup = 24     // lines that can repeat as a group within a frame
	longestFrame = 20_000 // lines in a frame that can be folded
	fewestFolded = 3      // a count is no easier to read than one or two lines
)

// A repeat counts how often some lines that were printed come again. The model
// is printed first and counted afterwards, so a new line never has to wait.
type repeat struct {
	model []line
	count int    // whole copies so far
	few   []line // those copies, while they are too few to fold
	held  []line // the copy that is under way
}

// take holds l back if it is the next line of a copy.
func (r *repeat) take(l *line, same func(model, l *line) bool) bool {
	if len(r.model) == 0 {
		return false
	}
	if len(r.held) == len(r.model) {
		if l.within(&r.held[0]) {
			return false // this copy has more in it than the model
		}
		r.countHeld()
	}
	if !same(&r.model[len(r.held)], l) {
		return false
	}
	r.held = append(r.held, *l)
	return true
}

func (r *repeat) countHeld() {
	if r.count++; !r.worthFolding() {
		r.few = append(r.few, r.held...)
	}
	r.held = r.held[:0]
}

func (r *repeat) worthFolding() bool { return r.count*len(r.model) >= fewestFolded }

// settle counts the copy under way if it is whole, when no line will follow.
func (r *repeat) settle() {
	if len(r.held) > 0 && len(r.held) == len(r.model) {
		r.countHeld()
	}
}

// end passes on the count, and the lines that it does not stand for.
func (r *repeat) end(count func() line, next func(line)) {
	if r.worthFolding() {
		r.few = append(r.few[:0], count())
	}
	for _, l := range r.few {
		next(l)
	}
	for _, l := range r.held {
		next(l)
	}
	*r = repeat{few: r.few[:0], held: r.held[:0]}
}

// within reports whether l belongs under a call at the depth of first.
func (l *line) within(first *line) bool {
	return l.thread == first.thread && (l.depth > first.depth || l.depth == first.depth && l.kind == returnLine)
}

// A groupFolder folds a line, or a few, that repeat exactly within one frame.
type groupFolder struct {
	next   func(line)
	recent []line
	repeat repeat
}

func identical(model, l *line) bool { return *model == *l }

func (g *groupFolder) add(l line) {
	if g.repeat.take(&l, identical) || g.repeat.count == 0 && g.pickModel(&l) {
		return
	}
	if len(g.repeat.model) > 0 {
		g.repeat.end(g.count, g.pass)
		if g.pickModel(&l) {
			return
		}
	}
	g.pass(l)
}

// pickModel looks for the shortest group of recent lines that starts with the
// held lines and then l. If there is one, it holds l too.
func (g *groupFolder) pickModel(l *line) bool {
	held := g.repeat.held
	for size := len(held) + 1; size <= min(len(g.recent), longestGroup); size++ {
		group := g.recent[len(g.recent)-size:]
		if identical(&group[len(held)], l) && slices.Equal(group[:len(held)], held) && wholeCalls(group) {
			g.repeat.model, g.repeat.held = group, append(g.repeat.held, *l)
			return true
		}
	}
	return false
}

// wholeCalls reports whether a group stays inside the call that it starts in.
func wholeCalls(group []line) bool {
	first := &group[0]
	return first.kind == callLine &&
		!slices.ContainsFunc(group, func(l line) bool { return l.thread == first.thread && l.depth < first.depth })
}

func (g *groupFolder) count() line {
	first, lines := &g.repeat.model[0], "line"
	if size := len(g.repeat.model); size > 1 {
		lines = fmt.Sprintf("%d lines", size)
	}
	// The count is part of the shape: a frame that draws one brick fewer is news.
	text := fmt.Sprintf("x %d  more of the %s above", g.repeat.count, lines)
	return line{shape: shape{kind: groupCount, thread: first.thread, depth: first.depth, words: text}, frame: first.frame, args: text}
}

func (g *groupFolder) pass(l line) {
	switch {
	case len(g.recent) > 0 && g.recent[0].frame != l.frame:
		g.recent = g.recent[:0]
	case len(g.recent) == 4*longestGroup:
		g.recent = slices.Delete(g.recent, 0, 3*longestGroup)
	}
	g.recent = append(g.recent, l)
	g.next(l)
}

func (g *groupFolder) flush() {
	g.repeat.settle()
	g.repeat.end(g.count, g.pass)
}

// A frameFolder folds frames that have the same shape as the one before.
type frameFolder struct {
	next     func(line)
	frame    int
	current  []line // what has been printed of that frame
	previous []line
	repeat   repeat
}

func (f *frameFolder) sameShape(model, l *line) bool {
	// Jitter is no news, but a stall is, and so is the zero after a pause.
	jitter := l.dt <= 4*model.dt && model.dt <= 4*l.dt
	return l.frame == model.frame+f.repeat.count+1 && l.shape == model.shape && jitter
}

func (f *frameFolder) add(l line) {
	if f.repeat.take(&l, f.sameShape) {
		return
	}
	f.repeat.end(f.count, f.pass)
	if l.frame != f.frame {
		if f.begin(l.frame); len(f.previous) <= longestFrame {
			f.repeat.model = f.previous
		}
		if f.repeat.take(&l, f.sameShape) {
			return
		}
		f.repeat.model = nil
	}
	f.pass(l)
}

func (f *frameFolder) begin(frame int) {
	f.frame, f.previous, f.current = frame, f.current, f.previous[:0]
}

func (f *frameFolder) count() line {
	first, count := &f.repeat.model[0], f.repeat.count
	text := fmt.Sprintf("x %d  frames %d to %d repeat frame %d", count, first.frame+1, first.frame+count, first.frame)
	if count == 1 {
		text = fmt.Sprintf("x 1  frame %d repeats frame %d", first.frame+1, first.frame)
	}
	return line{shape: shape{kind: frameCount, thread: first.thread, depth: first.depth}, frame: first.frame + count, args: text}
}

func (f *frameFolder) pass(l line) {
	if l.frame != f.frame {
		f.begin(l.frame)
	}
	if len(f.current) <= longestFrame {
		f.current = append(f.current, l)
	}
	f.next(l)
}

func (f *frameFolder) flush() {
	f.repeat.settle()
	f.repeat.end(f.count, f.pass)
}
