package breakout

import (
	"fmt"
	"strings"
	"time"

	"github.com/glassloop/glassloop/chapters/02_run/geom"
	"github.com/glassloop/glassloop/chapters/04_scene/action"
	"github.com/glassloop/glassloop/chapters/04_scene/ease"
	"github.com/glassloop/glassloop/chapters/04_scene/scene"
)

// letters has the five rows of each letter that a heading needs.
var letters = map[rune]string{
	'A': ".##. #..# #### #..# #..#", 'B': "###. #..# ###. #..# ###.", 'D': "###. #..# #..# #..# ###.",
	'E': "#### #... ###. #... ####", 'G': ".### #... #.## #..# .###", 'I': "### .#. .#. .#. ###",
	'K': "#..# #.#. ##.. #.#. #..#", 'M': "#...# ##.## #.#.# #...# #...#", 'N': "#..# ##.# #.## #..# #..#",
	'O': ".##. #..# #..# #..# .##.", 'P': "###. #..# ###. #... #...", 'R': "###. #..# ###. #.#. #..#",
	'S': ".### #... .##. ...# ###.", 'T': "##### ..#.. ..#.. ..#.. ..#..", 'U': "#..# #..# #..# #..# .##.",
	'V': "#...# #...# #...# .#.#. ..#..", 'W': "#...# #...# #.#.# ##.## #...#", 'Y': "#...# .#.#. ..#.. ..#.. ..#..",
	' ': ". . . . .",
}

// heading spells a text in small bricks, with a wave that runs through them.
func (g *game) heading(text string) *scene.Node {
	const pitch = 20
	rise := action.Ease(ease.SineInOut, action.MoveBy(300*ms, geom.Pt(0, 8)))
	wave := action.Forever(action.Sequence(rise, action.Reverse(rise), action.Delay(2*time.Second)))

	heading, left := scene.Named("heading", scene.NewNode(g.stage)), 0
	for _, letter := range text {
		lines := strings.Fields(letters[letter])
		for y, line := range lines {
			for x, cell := range line {
				if cell == '#' {
					tile := put(heading, g.sprite(fmt.Sprint("tile_", y)), geom.Pt(float32(left+x)+0.5, float32(2-y)).Mul(pitch))
					tile.Run(action.Sequence(action.Delay(time.Duration(left+x)*30*ms), wave))
				}
			}
		}
		left += len(lines[0]) + 1
	}
	heading.SetSize(geom.Sz(float32(left-1)*pitch, 0))
	heading.SetAnchor(geom.Pt(0.5, 0))
	return heading
}

// popIn makes a node spring up from nothing, after a delay.
func popIn(node scene.Noder, delay time.Duration) {
	node.AsNode().SetScale(0, 0)
	node.AsNode().Run(action.Sequence(action.Delay(delay), action.Ease(ease.BackOut, action.ScaleTo(300*ms, 1, 1))))
}
