package diagnosis

import (
	"path"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/text"
)

// These rows of the table of causes are about the letter case of a file's name, which matters on Linux alone.

// requiresInOtherCase is seen when a require fails, and a file differs from it only in letter case.
func (s Subject) requiresInOtherCase(c crash) (Cause, bool) {
	name, isAsOnDisk := s.Source.RealName(c.at, c.parts[0])
	if isAsOnDisk {
		return s.renamed(name)
	}
	return about(s.Say.Causes.LetterCase, name, s.toChange(transcript.Stack{c.at})), name != ""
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
	_, wanted, _ := strings.Cut(strings.Join(f.Last().Stderr, "\n"), file)
	wanted, _, _ = strings.Cut(wanted, "\n")
	return cause, isRenamed && strings.Contains(strings.ToLower(wanted), strings.ToLower(path.Base(file)))
}

// renamed is the cause for a file whose rename git has missed. Its commands mend every such file, and
// each by itself, since a disk that ignores case does not let git move a folder onto itself.
func (s Subject) renamed(name string) (Cause, bool) {
	var (
		cause    Cause
		commands []string
	)
	for _, r := range s.Source.Renames {
		if strings.EqualFold(r.InGit, name) {
			cause.Sentence = s.Say.Causes.Renamed.With(r.OnDisk, r.InGit)
		}
		if r.IsApart && path.Dir(r.InGit) != path.Dir(r.OnDisk) {
			commands = append(commands, text.CommandLine("mkdir", "-p", path.Dir(r.InGit)))
		}
		if r.IsApart { // Git moves only what it finds under the old name.
			commands = append(commands, text.CommandLine("mv", r.OnDisk, r.InGit))
		}
		commands = append(commands, text.CommandLine("git", "mv", r.InGit, r.OnDisk))
	}
	cause.Code = strings.Join(append(commands, `git commit -m "fix: letter case of file names"`), "\n")
	return cause, cause.Sentence != ""
}
