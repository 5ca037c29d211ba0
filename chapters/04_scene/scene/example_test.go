package scene_test

import (
	"fmt"

	"github.com/glassloop/glassloop"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
)

// A Screen is a scene that says what happens to it.
type Screen struct{ scene.Scene }

func (s *Screen) OnEnter()   { fmt.Println(s.Name(), "enters") }
func (s *Screen) OnExit()    { fmt.Println(s.Name(), "exits") }
func (s *Screen) OnCleanup() { fmt.Println(s.Name(), "is cleaned up") }

// A covered scene exits, but only a scene that is gone for good is cleaned up.
func Example() {
	first := func(stage *scene.Stage) (scene.Noder, error) {
		level := scene.Named("level", scene.New(stage, &Screen{}))
		level.After("pause", 0, func() {
			pause := scene.Named("pause", scene.New(stage, &Screen{}))
			pause.After("resume", 0, stage.PopScene)
			stage.PushScene(pause)
		})
		return level, nil
	}
	glassloop.Play(glassloop.Program{Delegate: glassloop.Game{Scene: first}}, "-do", "frames 6")
	// Output:
	// level enters
	// level exits
	// pause enters
	// pause exits
	// pause is cleaned up
	// level enters
	// level exits
	// level is cleaned up
}
