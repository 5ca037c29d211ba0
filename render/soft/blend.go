package soft

import "github.com/glassloop/glassloop/render"

// blendSpan combines a run of drawn colours with the pixels under them. Each
// mode has a loop of its own, so the choice is made once a run.
func blendSpan(mode render.Blend, under []pixel, span []wide) {
	under = under[:len(span)]
	switch mode {
	case render.Normal:
		for i, s := range span {
			if s.alpha() != 255 { // an opaque colour hides whatever is there
				s = s.plus(under[i].widen().scale(255 - s.alpha()))
			}
			under[i] = s.narrow()
		}
	case render.Add:
		for i, s := range span {
			under[i] = s.plus(under[i].widen()).narrow()
		}
	case render.Multiply:
		for i, s := range span {
			d := under[i].widen()
			under[i] = s.times(d).plus(d.scale(255 - s.alpha())).narrow()
		}
	case render.Screen:
		for i, s := range span {
			under[i] = s.plus(under[i].widen().times(white - s)).narrow()
		}
	case render.Replace:
		for i, s := range span {
			under[i] = s.narrow()
		}
	}
}
