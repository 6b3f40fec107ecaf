// Manpages writes a man page for each command into the folder that it is given.
// It is a program of its own to keep the generator out of the game's start-up.
package main

import (
	"log"
	"os"

	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"bridgegame/internal/cli"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: manpages FOLDER")
	}
	root := cli.Commands()
	root.DisableAutoGenTag = true
	for _, cmd := range append(root.Commands(), root) {
		cmd.LocalFlags().VisitAll(nameValue)
	}
	header := &doc.GenManHeader{Section: "1", Source: "bridgegame", Manual: "User Commands"}
	if err := doc.GenManTree(root, header, os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

// nameValue makes a page show the name of a flag's value. The generator shows
// the default, and these flags have none.
func nameValue(f *pflag.Flag) {
	if f.DefValue == "" {
		f.DefValue = f.Value.Type()
	}
}
