// Bridgegame is the bridge-crossing game for the terminal.
package main

import (
	"os"

	"bridgegame/internal/cli"
	"bridgegame/internal/terminal"
)

func main() {
	terminal.Exit(int(cli.Run(os.Args[1:], cli.RealSystem())))
}
