// Manpages writes a man page for each command into the folder that it is given.
// It is a program of its own to keep the generator out of the game's start-up.
package main

import (
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"bridgegame/internal/cmdline"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: manpages FOLDER")
	}
	root := cmdline.Commands()
	root.DisableAutoGenTag = true
	for _, cmd := range append(root.Commands(), root) {
		if !cmd.IsAvailableCommand() {
			continue
		}
		page, err := manPage(cmd)
		if err == nil {
			name := strings.ReplaceAll(cmd.CommandPath(), " ", "-") + ".1"
			err = os.WriteFile(filepath.Join(os.Args[1], name), []byte(page), 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

// manPage spells each flag as the help does. The generator would show its
// default, as in --length="", and not the name of its value.
func manPage(cmd *cobra.Command) (string, error) {
	var page strings.Builder
	err := doc.GenMan(cmd, &doc.GenManHeader{Section: "1", Source: "bridgegame", Manual: "User Commands"}, &page)
	text := page.String()
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		generated := regexp.MustCompile(`(?m)^(\\fB-\w\\fP, )?\\fB--` + f.Name + `\\fP\S*$`)
		text = generated.ReplaceAllLiteralString(text, `\fB`+strings.ReplaceAll(cmdline.Spell(f), "-", `\-`)+`\fP`)
	})
	return text, err
}
