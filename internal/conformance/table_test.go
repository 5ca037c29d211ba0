package conformance

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// An account says how Glassloop stands to one recording, and holds it to that.
type account struct {
	differs bool
	test    func(*testing.T)
}

func matches(test func(*testing.T)) account { return account{false, test} }
func differs(test func(*testing.T)) account { return account{true, test} }

func accounts() map[string]account {
	table := map[string]account{
		"actions_60hz.tsv":                 matches(actions60Hz),
		"actions_animate.tsv":              differs(actionsAnimate),
		"actions_basic.tsv":                differs(actionsBasic),
		"actions_composite.tsv":            differs(actionsComposite),
		"actions_composite_long_frame.tsv": differs(actionsCompositeLongFrame),
		"actions_manager_order.txt":        matches(actionsManagerOrder),
		"actions_reverse.tsv":              matches(actionsReverse),
		"cascade_opacity.tsv":              matches(cascadeValues),
		"content_scale.tsv":                matches(contentScaleValues),
		"draw_batches.tsv":                 differs(batchValues),
		"ease.tsv":                         differs(actionsEase),
		"node_defaults.tsv":                differs(nodeDefaultValues),
		"pacing_win32_model.tsv":           matches(pacingValues),
		"pacing_win32_model_frames.tsv":    matches(pacingFrameValues),
		"resolution.tsv":                   differs(resolutionValues),
		"transforms.tsv":                   differs(transformValues),
	}
	for _, group := range []map[string]scenario{lifeScenarios, sceneScenarios, nodeScenarios, schedulerScenarios, eventScenarios} {
		for name, s := range group {
			table[name+".txt"] = account{s.differs(), func(t *testing.T) { s.replay(t, "cocos-3.13/"+name+".txt") }}
		}
	}
	return table
}

func TestEveryRecordingMatchesOrDiffersOnPurpose(t *testing.T) {
	table := accounts()
	entries, err := os.ReadDir("testdata/cocos-3.13")
	require.NoError(t, err)
	page, err := os.ReadFile("../../docs/differences.md")
	require.NoError(t, err)

	var files []string
	differing := 0
	for _, entry := range entries {
		files = append(files, entry.Name())
	}
	require.Equal(t, files, slices.Sorted(maps.Keys(table)), "each recording needs an account, and each account a recording")
	for file, account := range table {
		t.Run(file, account.test)
		if name, _, _ := strings.Cut(file, "."); account.differs {
			differing++
			assert.True(t, strings.Contains(string(page), "`"+name+"`"), "docs/differences.md has no row for %s", file)
		}
	}
	counts := fmt.Sprintf("Of %d recordings, %d match, %d differ on purpose and 0 do not apply.", len(table), len(table)-differing, differing)
	assert.True(t, strings.Contains(string(page), counts), "docs/differences.md should say: %s", counts)
}
