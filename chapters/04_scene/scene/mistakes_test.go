package scene_test

import (
	"image/color"
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
)

func playScene(build func(stage *scene.Stage, root *scene.Scene)) glassloop.Result {
	return glassloop.Play(glassloop.Program{Delegate: glassloop.Game{Scene: func(stage *scene.Stage) (scene.Noder, error) {
		root := scene.NewScene(stage)
		build(stage, root)
		return root, nil
	}}}, "-renderer", "none", "-do", "frames 5")
}

func TestALifetimeMistakeEndsTheGameWithTheNodesNameAndTheGamesLines(t *testing.T) {
	const here = `\S+/mistakes_test.go:\d+ \(frame \d\)`
	for want, mistake := range map[string]func(root *scene.Scene, ship *scene.Sprite){
		`was used after its last release\s+made at +` + here + `\s+released by  AutoreleasePool.clear \(frame 1\)\s+Add it to a parent`: func(root *scene.Scene, ship *scene.Sprite) {
			root.After("launch", 0, func() { root.AddChild(ship) })
		},
		`was used after its last release\s+made at +` + here + `\s+released at +` + here + `\s+Retain it first`: func(root *scene.Scene, ship *scene.Sprite) {
			root.AddChild(ship)
			root.After("move", 0, func() { ship.Detach(); root.AddChild(ship) })
		},
		`was autoreleased more often than it was retained\s+made at +` + here: func(root *scene.Scene, ship *scene.Sprite) {
			root.AddChild(ship)
			ship.Autorelease()
		},
		`leaked\s+made at +` + here + `\s+Each Retain needs a Release`: func(_ *scene.Scene, ship *scene.Sprite) { ship.Retain() },
	} {
		run := playScene(func(stage *scene.Stage, root *scene.Scene) {
			mistake(root, scene.Named("ship", scene.NewSprite(stage, nil)))
		})
		assert.Equal(t, 1, run.Code)
		assert.Regexp(t, `sprite "ship" `+want, run.Stderr)
	}
}

func TestANodeHasOnePlaceInOneTree(t *testing.T) {
	inScene(t, func(th *theatre, running *actor) {
		grandchild := th.actor("grandchild")
		n := th.actor("n", th.actor("child", grandchild))
		requireMistake(t, `cannot add actor "n" to actor "n": a node cannot be inside itself`, func() { n.AddChild(n) })
		requireMistake(t, "inside itself", func() { grandchild.AddChild(n) })
		requireMistake(t, `it is a child of "child" already`, func() { running.AddChild(grandchild) })
		requireMistake(t, `cannot be a scene: it is a child of "child"`, func() { th.PushScene(grandchild) })
		requireMistake(t, "a transition is pushed", func() { running.AddChild(th.fade(n)) })
		inScene(t, func(other *theatre, foreign *actor) {
			requireMistake(t, "another stage", func() { foreign.AddChild(n) })
			requireMistake(t, "another stage", func() { other.PushScene(n) })
		})
	})
}

func TestASceneCannotBecomeAChildUntilTheDirectorHasDoneWithIt(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		parent, b, notice := th.actor("parent"), th.actor("B"), th.actor("notice")
		for _, n := range []*actor{parent, b} {
			n.Retain()
			defer n.Release()
		}
		th.SetNotificationNode(notice)
		th.PushScene(th.fade(b))
		for range fadeFrames + 1 { // waiting, in the transition, then covered and running
			for _, used := range []*actor{a, b, notice} {
				requireMistake(t, "the director is using it as a scene", func() { parent.AddChild(used) })
			}
			requireMistake(t, "it is the notification node", func() { th.PushScene(notice) })
			requireMistake(t, "cannot be the notification node", func() { th.SetNotificationNode(b) })
			th.frames(1)
		}
		th.PopScene()
		th.frames(1)

		fade := th.fade(b)
		parent.AddChild(b)
		requireMistake(t, `actor "B" cannot be a scene`, func() { th.PushScene(fade) })
	})
}

func TestATreeMayHaveMaxDepthLevelsHoweverItIsPutTogether(t *testing.T) {
	inScene(t, func(th *theatre, _ *actor) {
		chain := func(levels int) (top, bottom *scene.Node) {
			top = scene.NewNode(th.Stage)
			for bottom = top; levels > 1; levels-- {
				child := scene.NewNode(th.Stage)
				bottom.AddChild(child)
				bottom = child
			}
			return top, bottom
		}
		_, upper := chain(scene.MaxDepth / 2)
		lower, leaf := chain(scene.MaxDepth/2 + 1)
		requireMistake(t, "more than 1000 levels", func() { upper.AddChild(lower) })
		leaf.RemoveFromParent()
		assert.NotPanics(t, func() { upper.AddChild(lower) }, "a tree that was once taller is measured again")
	})
}

func TestANumberThatIsNotFiniteIsRefusedWhereItIsGiven(t *testing.T) {
	inScene(t, func(_ *theatre, a *actor) {
		for _, x := range []float32{float32(math.NaN()), float32(math.Inf(1)), float32(math.Inf(-1))} {
			for what, set := range map[string]func(){
				"position": func() { a.SetPosition(geom.Pt(0, x)) }, "anchor": func() { a.SetAnchor(geom.Pt(x, 0)) },
				"rotation": func() { a.SetRotation(x) }, "scale": func() { a.SetScale(1, x) }, "skew": func() { a.SetSkew(x, 0) },
				"size": func() { a.SetSize(geom.Sz(x, 1)) }, "global z": func() { a.SetGlobalZ(x) },
			} {
				requireMistake(t, `actor "A" was given a NaN or infinite `+what, set)
			}
		}
	})
}

type embedsAPointer struct{ *scene.Sprite }

type misspeltUpdate struct{ scene.Node }

func (*misspeltUpdate) Update(float32) {}

func TestOtherBadValuesAreRefusedWhereTheyAreGiven(t *testing.T) {
	inScene(t, func(th *theatre, a *actor) {
		b, black := th.actor("B"), scene.Fade(color.Black)
		for want, mistake := range map[string]func(){
			"AddChild was given a nil node":           func() { a.AddChild((*scene.Label)(nil)) },
			"NewMenu was given a nil node":            func() { scene.NewMenu(th.Stage, nil) },
			"NewLabelItem was given a nil node":       func() { scene.NewLabelItem(th.Stage, nil, nil) },
			"PushScene was given a nil node":          func() { th.PushScene(nil) },
			"ReplaceScene was given a nil node":       func() { th.ReplaceScene((*scene.Sprite)(nil)) },
			"NewTransition was given a nil node":      func() { th.fade(nil) },
			"NewImageItem was given a nil frame":      func() { scene.NewImageItem(th.Stage, nil, nil, nil) },
			"NewColorLayer was given a nil colour":    func() { scene.NewColorLayer(th.Stage, nil) },
			"Fade was given a nil colour":             func() { scene.Fade(nil) },
			"nil stage":                               func() { scene.NewNode(nil) },
			"write it as Update(dt time.Duration)":    func() { scene.New(th.Stage, &misspeltUpdate{}) },
			"embed scene.Sprite, not *scene.Sprite":   func() { scene.New(th.Stage, &embedsAPointer{}) },
			"used before it was made":                 func() { a.AddChild(&scene.Sprite{}) },
			"was made twice":                          func() { scene.New(th.Stage, b) },
			"make it with NewTransition":              func() { th.PushScene(scene.New(th.Stage, &scene.Transition{})) },
			"side 4":                                  func() { scene.Slide(4) },
			"the effect is nil":                       func() { scene.NewTransition(th.Stage, b, time.Second, nil) },
			"the duration -1s is negative":            func() { scene.NewTransition(th.Stage, b, -time.Second, black) },
			"it is a transition itself":               func() { th.fade(th.fade(b)) },
			`actor "A": timer "t" has a nil callback`: func() { a.After("t", 0, nil) },
			`actor "A": timer "t" has the timing`:     func() { a.Every("t", -1, func() {}) },
			"no method Update":                        func() { scene.NewNode(th.Stage).ScheduleUpdate(0) },
			"the size -1x1":                           func() { a.SetSize(geom.Sz(-1, 1)) },
			"the blend mode 99":                       func() { a.SetBlend(99) },
		} {
			requireMistake(t, want, mistake)
		}
		th.frames(1)
		assert.Equal(t, scene.Noder(a), th.RunningScene())
	})
}
