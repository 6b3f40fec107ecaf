package diagnosis

import (
	"io/fs"
	"path"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// These rows of the table of causes are about the letter case of a file's name, which matters on Linux alone.

// requiresInOtherCase is seen when a require fails, and a file differs from it only in letter case.
func (s Subject) requiresInOtherCase(c crash) (Cause, bool) {
	name := s.Source.RealName(c.at.File, c.parts[0])
	if source.Spells(s.Source.OnDisk[c.at.File], c.parts[0], s.Source.OnDisk[name]) {
		return s.renamed(name)
	}
	cause := about(s.Say.Causes.LetterCase, name, s.toChange(transcript.Stack{c.at}))
	var others []string
	for _, f := range s.Source.Own() {
		outline, _ := s.Source.Outline(f)
		for _, require := range outline.Each(source.Import) {
			at, file := f.At(require.Line)[0], s.Source.RealName(f.Path, require.Name)
			if file != "" && at != c.at && !source.Spells(f.Path, require.Name, file) {
				others = append(others, at.String()+" -> "+file)
			}
		}
	}
	if len(others) > 0 { // Then no edit of one line mends the finding.
		cause.Sentence += " " + s.Say.Causes.OtherRequires
		cause.Code, cause.Where = strings.Join(others, "\n"), s.toStartAt(cause.Where.Stack)
	}
	return cause, name != ""
}

// hasAnotherNameInGit is seen when a JVM finds no main class, or its compiler stops at a class
// whose file is named otherwise, and git has missed the rename of that file.
func (s Subject) hasAnotherNameInGit(f judge.Finding) (Cause, bool) {
	if len(f.Last().Told(transcript.LacksMain)) > 0 {
		return s.renamed(s.Source.Entry)
	}
	if f.Flaw != judge.NotCompiled || !hasTrace(f) {
		return Cause{}, false
	}
	file := f.Last().Trace[0].File
	cause, isRenamed := s.renamed(file)
	// In any language, javac's message has the name that the file should have.
	wanted := " " + path.Base(s.Source.OnDisk[file])
	return cause, isRenamed && strings.Contains(strings.Join(f.Last().Stderr, "\n"), wanted)
}

// renamed is the cause for a file whose rename git has missed. Its commands mend every such file, and
// each by itself, since a disk that ignores case does not let git move a folder onto itself.
func (s Subject) renamed(name string) (Cause, bool) {
	var commands []string
	for _, inGit := range pick.All(s.Source.Names(), s.Source.IsRenamed) {
		onDisk := s.Source.OnDisk[inGit]
		// In a folder that was copied to Linux, the old name is gone, and git moves only what it finds.
		if _, err := fs.Stat(s.Source.Folder, path.Dir(inGit)); err != nil {
			commands = append(commands, text.CommandLine("mkdir", "-p", path.Dir(inGit)))
		}
		if _, err := fs.Stat(s.Source.Folder, inGit); err != nil {
			commands = append(commands, text.CommandLine("mv", onDisk, inGit))
		}
		commands = append(commands, text.CommandLine("git", "mv", inGit, onDisk))
	}
	name = s.Source.NameLike(name)
	code := strings.Join(append(commands, `git commit -m "fix: letter case of file names"`), "\n")
	return Cause{Sentence: s.Say.Causes.Renamed.With(s.Source.OnDisk[name], name), Code: code}, s.Source.IsRenamed(name)
}
