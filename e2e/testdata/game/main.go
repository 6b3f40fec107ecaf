// This is the game as the tests run it. It is the released program, but that its clock and the
// system's folders are those of the test.
package main

import (
	"os"
	"time"

	"bridgegame/internal/cli"
	"bridgegame/internal/terminal"
)

func main() {
	sys := cli.RealSystem()
	sys.Root, sys.Now = os.Getenv("TEST_ROOT"), now
	terminal.Exit(int(cli.Run(os.Args[1:], sys)))
}

// now reads how far the test's clock is from the machine's. That stands in a file, so that a
// test can move the clock of a game that is running.
func now() time.Time {
	written, _ := os.ReadFile(os.Getenv("TEST_CLOCK"))
	ahead, err := time.ParseDuration(string(written))
	if err != nil {
		panic("the test has set no clock: " + err.Error())
	}
	return time.Now().Add(ahead)
}
