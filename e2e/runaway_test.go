//go:build unix

package e2e

import (
	"runtime"
	"testing"

	"bridgegame/internal/check/testdata/tools"
)

// These edits make a JavaScript solution take 3.5 for a length, and draw until its bridge is that long.
var drawsForEver = []string{
	`/^([3-9]|1\d|20)$/`, `/^([3-9]|1\d|20|3\.5)$/`,
	`this.bridge = Array.from({ length }, () => (Random.pickNumberInRange(0, 1) ? "U" : "D"));`,
	`for (this.bridge = []; this.bridge.length != length; ) this.bridge.push(Random.pickNumberInRange(0, 1) ? "U" : "D");`,
}

func TestDrawsWithoutEndAreStoppedAtTheirLine(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	const cause = "Likely cause: A loop that never ends keeps drawing"
	nodeUser(t, drawsForEver...).reports(1, "[FAIL] bad-length", `"3.5"`, cause, "It was stopped at src/App.js:9", "16 of 17", "!--timeout")
	nodeUser(t, "this.attempts = 0;", "for (;;) try { Random.shuffle([0, 1]); } catch {}").reports(1, cause, "It was stopped at src/App.js:10")
	folderUser(t, "java", javaMain, "+ attempts);", "+ attempts); while (attempts > 0) camp.nextstep.edu.missionutils.Randoms.pickNumberInRange(0, 1);").
		reports(1, cause, javaMain+":32")
}

func TestDrawsAreCountedAfreshAfterEachQuestion(t *testing.T) {
	t.Parallel()
	nodeUser(t, "  move() {", "  move() { for (let i = 0; i < 9000; i += 1) Random.shuffle([0]);").reports(0, "17 checks with no failure")
}

func TestLoopThatFillsAListRunsOutOfASmallHeap(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	// Each loop ends once it has taken a few hundred MiB, so that with no limit the check would pass.
	node := nodeUser(t, "this.attempts = 0;", "this.attempts = 0; for (const all = []; all.length < 300; ) all.push(Array(2 ** 17).fill(0.5));")
	java := folderUser(t, "java", javaMain, "+ attempts);", "+ attempts); for (var all = new java.util.ArrayList<>(); all.size() < 300; ) all.add(new byte[1 << 20]);")
	for u, line := range map[*user]string{node: nodeMain + ":9", java: javaMain + ":32"} {
		u.env = append(u.env, "NODE_OPTIONS=--max-old-space-size=4096", "_JAVA_OPTIONS=-Xms1g -Xmx4g")
		u.reports(1, "ran out of memory", "Likely cause: A loop that never ends", line, "!GC", "!FATAL", "!0x", "!Picked up")
	}
}

func TestMemoryOffTheHeapIsBoundedInAFolderAndInACommand(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("macOS has no such bound")
	}
	// Filling memory is slow, so the limit of this program is a third of the real one.
	small := patched(t, testedGame, "../internal/check/process/keeper.go", "MemoryLimit = 1200 << 20", "MemoryLimit = 400 << 20")
	bounded := func(u *user) *user {
		u.program = small
		return u
	}
	// The loop ends at 500 MiB, so that with no bound the folder would pass.
	const loop = "for(all=[];all.length<50;)all.push(Buffer.alloc(10<<20,1));"
	bounded(nodeUser(t, "class App {", loop+"class App {")).checks(1, "--timeout 60s", "ran out of memory")
	bounded(nodeUser(t)).checks(1, "--timeout 60s node -e "+loop, "ran out of memory")
	// Five of these do not fit side by side, and one does.
	bounded(nodeUser(t, "class App {", "held = Buffer.alloc(100 << 20, 1); class App {")).checks(0, "--timeout 60s", "17 of 17")
}

func TestHeapThatStaysFullIsNotTakenForAnExit(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	folderUser(t, "java", javaMain, "public class Application {", "public class Application { static Object[] all;",
		"+ attempts);", "+ attempts); while (attempts > 0) all = new Object[] {all, new long[99]};").
		reports(1, "ran out of memory", "because of the fault under exit", "!The program exits", javaMain+":32")
}
