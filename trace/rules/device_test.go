package rules_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/glassloop/glassloop/trace/internal/sketch"
	"github.com/glassloop/glassloop/trace/rules"
)

// A legal life of a device, with one loss. Each step has a number, so that a test can name its line.
const deviceLife = `
	App.OneTimeSceneInit n=1
	*Device.state state=operational
	App.InitDeviceObjects n=2
	  *Device.resource ground#1 pool=managed alive=true
	App.RestoreDeviceObjects n=3
	  *Device.resource mirror#2 pool=default alive=true
	App.Render n=4
	*Device.state state=lost
	*Device.state state=not-reset
	App.InvalidateDeviceObjects n=5
	  *Device.resource mirror#2 pool=default alive=false
	IDirect3DDevice9.Reset n=6
	  *Device.state state=operational
	App.RestoreDeviceObjects n=7
	App.FrameMove n=8
	App.InvalidateDeviceObjects n=9
	App.DeleteDeviceObjects n=10
	  *Device.resource ground#1 pool=managed alive=false
	IDirect3DDevice9.Release n=11
	App.FinalCleanup n=12
	User32.DestroyWindow
`

func TestALegalDeviceBreaksNoRuleWhereverItIsCut(t *testing.T) {
	log := sketch.Log(deviceLife)
	for size := range len(log) + 1 {
		assert.Empty(t, rules.Check(log[:size]), size)
	}
}

func TestEachDeviceRuleCanBeBroken(t *testing.T) {
	for _, c := range []struct{ line, with, want string }{
		{"App.OneTimeSceneInit n=1", "", "device-callbacks-pair: App.InitDeviceObjects comes without App.OneTimeSceneInit"},
		{"App.Render n=4", "App.RestoreDeviceObjects", "device-callbacks-pair: App.RestoreDeviceObjects comes before App.InvalidateDeviceObjects"},
		{"App.InvalidateDeviceObjects n=5", "App.Other", "device-callbacks-pair: IDirect3DDevice9.Reset comes before App.InvalidateDeviceObjects"},
		{"App.DeleteDeviceObjects n=10", "App.Other", "device-callbacks-pair: IDirect3DDevice9.Release comes before App.DeleteDeviceObjects"},
		{"App.FinalCleanup n=12", "$\n\t$", "device-callbacks-pair: App.FinalCleanup has no App.OneTimeSceneInit to undo"},
		{"App.FinalCleanup n=12", "", "device-callbacks-pair: User32.DestroyWindow comes before App.FinalCleanup"},

		{"*Device.state state=lost", "$\n\tApp.Render", "device-draws-when-ready: App.Render comes while the device is lost"},
		{"App.InvalidateDeviceObjects n=9", "$\n\tApp.Render", "device-draws-when-ready: App.Render comes while the device objects are not"},
		{"App.RestoreDeviceObjects n=7", "$ -> hr=E_FAIL", "device-draws-when-ready: App.FrameMove comes while the device objects are not"},

		{"*Device.state state=not-reset", "", "device-reset-waits: Reset is called while the device is still lost"},
		{"*Device.resource mirror#2 pool=default alive=false", "", `device-default-pool-empty: "mirror" is still alive`},
		{"*Device.resource ground#1 pool=managed alive=false", "", `device-outlives-resources: "ground" (managed pool) is still alive`},
	} {
		require.Equal(t, 1, strings.Count(deviceLife, c.line+"\n"), c.line)
		spoilt := strings.Replace(deviceLife, c.line+"\n", strings.ReplaceAll(c.with, "$", c.line)+"\n", 1)

		if violations := rules.Check(sketch.Log(spoilt)); assert.NotEmpty(t, violations, c.want) {
			assert.Contains(t, violations[0].String(), c.want)
		}
	}
}
