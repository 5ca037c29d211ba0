// Package answer is the exercise leaked_scene. README.md has the task.
package answer

// A Scene is one screen of a game. Scenes may be compared with ==.
type Scene interface {
	Enter()
	Exit()
	// Cleanup stops the scene's timers for good.
	Cleanup()
}

// A Stack holds scenes. Its calls change it at once, and the running scene changes in the next Frame.
type Stack struct {
	scenes        []Scene
	running, next Scene
	sendCleanup   bool
}

// Push covers the top scene with another.
func (s *Stack) Push(scene Scene) {
	s.scenes = append(s.scenes, scene)
	s.next, s.sendCleanup = scene, false
}

// Replace puts a scene in place of the top one.
func (s *Stack) Replace(scene Scene) {
	s.scenes[len(s.scenes)-1] = scene
	s.next, s.sendCleanup = scene, true
}

// Pop removes the top scene.
func (s *Stack) Pop() {
	s.scenes = s.scenes[:len(s.scenes)-1]
	s.next, s.sendCleanup = s.scenes[len(s.scenes)-1], true
}

// Frame changes the running scene, if a change is due.
func (s *Stack) Frame() {
	if s.next == nil {
		return
	}
	if s.running != nil {
		s.running.Exit()
		if s.sendCleanup {
			s.running.Cleanup()
		}
	}
	s.running, s.next = s.next, nil
	s.running.Enter()
}
