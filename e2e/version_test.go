//go:build unix

package e2e

import (
	"os/exec"
	"testing"

	"bridgegame/internal/check/testdata/tools"
)

func TestWhateverNode14LacksBreaksTheRuleOnVersions(t *testing.T) {
	t.Parallel()
	for _, code := range []string{
		"Array(3).keys().map((n) => n);", "Map.groupBy([], String);", "new Set().isSubsetOf(new Set());", "Promise.any([1]);",
		"new AbortController();", "performance.now();", `require("node:readline/promises");`, `require("assert/strict");`,
		`require("util").stripVTControlCharacters("");`,
	} {
		u := nodeUser(t, "play() {", "play() { "+code)
		if exec.Command("node", "-e", code).Run() == nil { // An earlier Node only crashes on it.
			u.pointsAt(map[string]string{"version": nodeMain + ":6"})
		}
	}
	nodeUser(t, "play() {", `play() { const crypto = 1n; typeof structuredClone; require("node:fs/promises"); [].keys().next();`).
		reports(0, "no-exit, version", allClear)
}

// .ci/versions runs this on Node 14 too.
func TestStandInActsAlikeOnEveryNode(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.Node)
	folderUser(t, "node", nodeMain, "Console.close();", "Console.close(); try { this.move(); } catch {}").
		pointsAt(map[string]string{"exit": nodeMain + ":51"})
	folderUser(t, "node", nodeMain, "play() {", "async play() { this.bridge.length;").reports(1, "TypeError", "It crashed at src/App.js:6")
}

const allClear = "Nothing was found that scores zero"
