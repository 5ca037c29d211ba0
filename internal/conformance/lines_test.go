package conformance

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/trace"
)

// A line is one call, in the form of the recordings.
type line struct {
	frame         int
	call, subject string
	args          []string // key=value
}

func parseLine(text string) line {
	fields := append(strings.Fields(text), "-")
	frame, _ := strconv.Atoi(fields[0])
	return line{frame, fields[1], fields[2], fields[3:max(3, len(fields)-1)]}
}

// parseLines reads lines that a test wrote. "sceneA*" stands for sceneA, a1 and a11.
func parseLines(texts ...string) (lines []line) {
	for _, text := range texts {
		l := parseLine(text)
		name, tree := strings.CutSuffix(l.subject, "*")
		lines = append(lines, line{l.frame, l.call, name, l.args})
		if letter := strings.ToLower(name[len(name)-1:]); tree {
			lines = append(lines, line{l.frame, l.call, letter + "1", nil}, line{l.frame, l.call, letter + "11", nil})
		}
	}
	return lines
}

func (l line) String() string {
	return strings.Join(append([]string{strconv.Itoa(l.frame), l.call, l.subject}, l.args...), " ")
}

// readRecording returns a recording's comments, joined, and its other lines.
func readRecording(t *testing.T, file string) (header string, rows []string) {
	data, err := os.ReadFile(filepath.Join("testdata", file))
	require.NoError(t, err)
	for row := range strings.Lines(string(data)) {
		if row = strings.TrimSpace(row); strings.HasPrefix(row, "#") {
			header += row
		} else {
			rows = append(rows, row)
		}
	}
	return header, rows
}

// linesOf turns a trace into lines, up to the end of the scenario or of Application.run.
func linesOf(log trace.Log) (lines []line) {
	for _, r := range log {
		l := line{frame: r.Frame, call: strings.Replace(r.Call.Name, "AppDelegate.", "Application.", 1), subject: r.Subject.Name}
		for _, arg := range r.Args {
			l.args = append(l.args, arg.Key+"="+arg.Value())
		}
		if l.subject == "" {
			l.subject = "-"
		}
		switch {
		case l.call == "Script.stop":
			return lines
		case r.Phase == trace.Exit && l.call == "Application.run":
			l.call = "Application.runReturned"
			return append(lines, l)
		case strings.HasPrefix(l.call, "Node.") && unicode.IsUpper(rune(l.subject[0])): // it has only its type's name
		case r.Phase != trace.Exit:
			lines = append(lines, l)
		}
	}
	return lines
}

func only(lines []line, keep func(line) bool) []line {
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return !keep(l) })
}

// inTermsOf spells got as want spells it wherever the two agree: arguments that
// want lacks are left out, and numbers within 1e-3 are the same.
func inTermsOf(want, got []line) (wantText, gotText string) {
	var wants, gots []string
	for _, l := range want {
		wants = append(wants, l.String())
	}
	for i, l := range got {
		if i < len(want) && agree(want[i], l) {
			l = want[i]
		}
		gots = append(gots, l.String())
	}
	return strings.Join(wants, "\n"), strings.Join(gots, "\n")
}

func agree(want, got line) bool {
	for _, arg := range want.args {
		key, value, _ := strings.Cut(arg, "=")
		if !slices.ContainsFunc(got.args, func(other string) bool {
			ours, found := strings.CutPrefix(other, key+"=")
			return found && (ours == value || near(number(ours), number(value)))
		}) {
			return false
		}
	}
	return want.frame == got.frame && want.call == got.call && want.subject == got.subject
}

func number(text string) float64 {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return math.NaN()
	}
	return value
}

const tolerance = 1e-3

func near(a, b float64) bool { return math.Abs(a-b) <= tolerance }

// The calls that each level of detail records.
var (
	callbackCalls = strings.Fields(`Node.update Timer.fire Node.position CallFunc.execute Scheduler.performedFunction
		Node.draw RenderCommand.execute EventDispatcher.dispatchEvent MenuItem.selected MenuItem.unselected MenuItem.callback
		GLView.handleTouchesBegin GLView.handleTouchesMove GLView.handleTouchesEnd GLView.handleTouchesCancel`)
	sceneCalls = strings.Fields(`Director.mainLoop Director.runWithScene Director.pushScene Director.replaceScene
		Director.popScene Director.popToRootScene Director.popToSceneStackLevel Director.setNextScene Director.pause
		Director.resume Director.startAnimation Director.stopAnimation Director.setAnimationInterval Director.end
		Director.restart Director.purgeDirector Director.restartDirector Director.reset Director.destructor
		Application.setAnimationInterval Application.applicationDidEnterBackground Application.applicationWillEnterForeground
		Application.runReturned Node.onEnter Node.onEnterTransitionDidFinish Node.onExitTransitionDidStart Node.onExit
		Node.cleanup Node.destructor Node.update AutoreleasePool.clear Ref.referenceCount
		TransitionScene.hideOutShowIn TransitionScene.finish TransitionScene.setNewScene`)
	fullCalls = append(strings.Fields(`Application.run Application.initGLContextAttrs Application.applicationDidFinishLaunching
		Director.init Director.setOpenGLView Director.setGLDefaultValues Director.drawScene Director.calculateDeltaTime
		Director.event Director.showStats Director.calculateMPF GLView.initWithRect GLView.setDesignResolutionSize
		GLView.windowShouldClose GLView.pollEvents GLView.renderScene GLView.swapBuffers GLView.end GLView.destructor
		Scheduler.update Scheduler.unscheduleAll ActionManager.update Renderer.clear Renderer.render Scene.render
		Node.pause Node.resume Node.visit Node.draw RenderCommand.execute`), sceneCalls...)
)

func atLevel(level string) func(line) bool {
	calls := map[string][]string{"callbacks": callbackCalls, "scene": sceneCalls, "full": fullCalls}[level]
	return func(l line) bool {
		driver := strings.HasPrefix(l.call, "Listener.") || strings.HasPrefix(l.call, "Script.") && l.call != "Script.step"
		return driver || slices.Contains(calls, l.call) || level == "scene" && l.subject == "EVENT_RESET"
	}
}
