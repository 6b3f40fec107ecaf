package text

import "time"

// Help is the help of every command. The man pages are made from the English one.
type Help struct {
	Usage, Examples, Commands, Flags string // headings
	FlagsWord, CommandWord           string // in a line of usage
	More                             Form[string]
	OtherLanguage                    string // in the other language, on the main page

	Root, TUI, Resume, Stats, Check, Completion Command
	Help                                        string
	Flag                                        Flags
}

// Command is the help of one command.
type Command struct{ Short, Long, Example string }

// Flags says what each flag does.
type Flags struct {
	Length, Bridge, Code, Daily, Memory, Retry, Lives, NoSave string
	Summary, Describe, DescribeStats, TUI, JSON               string
	DemandRetry, Strict, Assignment, Verbose                  string
	Timeout                                                   Form[time.Duration]
	Lang, Version, Help                                       string
}

// Help returns the help in the table's language.
func (t *Table) Help() *Help {
	if t.Language == Korean {
		return koreanHelp()
	}
	return englishHelp()
}

// Entry is a command or a flag in a list.
type Entry struct{ Name, About string }

// List lays out a heading and its entries in two columns, within the usual width.
func List(heading string, entries []Entry) []string {
	column := 0
	for _, e := range entries {
		column = max(column, len("  "+e.Name+"   "))
	}
	lines := []string{"", heading}
	for _, e := range entries {
		lines = append(lines, Labelled("  "+e.Name, column, Flow([]string{e.About}, " ", UsualWidth-column))...)
	}
	return lines
}
