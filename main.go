// Bridgegame is the bridge-crossing game for the terminal.
package main

import (
	"os"

	"bridgegame/internal/cli"
)

func main() {
	os.Exit(int(cli.Run(os.Args[1:], cli.RealSystem())))
}
