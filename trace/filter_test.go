package trace_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/trace"
	"github.com/glassloop/glassloop/trace/internal/sketch"
)

// shown returns the letters of the calls below that the filter lets through.
func shown(filter *trace.Filter) string {
	var memory trace.Memory
	sketch.Log(`
		Director.mainLoop is=a
		  Node.onEnter sceneA is=b
		    Node.onEnterTransitionDidFinish sceneA is=c
		    Node.onEnter ship is=d
		  *Ref.retain art/small/ship.png is=e
		  *Device.state state=lost is=f`).Play(filter.To(&memory))

	letters := ""
	for _, r := range memory.Log() {
		letters += r.Args.Get("is").Text
	}
	return letters
}

func TestAProgramsPatternsMatchWholeNames(t *testing.T) {
	for patterns, want := range map[string]string{
		"Node.onEnter":                       "bd",
		"onEnter":                            "",
		"node.onenter":                       "",
		"Node.* scene*":                      "bc",
		"* *.png":                            "e",
		"Device.state state=lost":            "f",
		"Device.state state=operational":     "",
		"* missing=*":                        "",
		"!Node.*":                            "aef",
		"Node.*|!* sceneA":                   "d",
		"Director.*|!Node.*|Node.* sh[a-z]?": "ad",
	} {
		filter, err := trace.NewFilter(strings.Split(patterns, "|")...)
		require.NoError(t, err)
		assert.Equal(t, want, shown(filter), patterns)
	}
}

func TestATypedPatternIgnoresCaseAndMatchesPartOfAName(t *testing.T) {
	for list, want := range map[string]string{
		"onenter":             "bcd",
		" MAINLOOP , retain,": "ae",
		"onenter   SCENE":     "bc",
		"*.onenter":           "bd",
		"node,!finish":        "bd",
		"state state=LOST":    "f",
	} {
		filter, err := trace.ParseFilter(list)
		require.NoError(t, err)
		assert.Equal(t, want, shown(filter), list)
	}
}

func TestABadPatternIsNamed(t *testing.T) {
	for _, list := range []string{"Node.[", "Node.* a[", `x\`, " , ", "!", "a[b c]"} {
		_, err := trace.ParseFilter(list)
		assert.ErrorContains(t, err, "bad pattern", list)
	}
}

func FuzzParseFilter(f *testing.F) {
	f.Add("node.* scene?,!ref count=[12]")
	f.Fuzz(func(t *testing.T, list string) {
		if filter, err := trace.ParseFilter(list); err == nil {
			assert.LessOrEqual(t, len(shown(filter)), 6)
		}
	})
}
