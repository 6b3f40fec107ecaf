package record

// Each visits every saved game once, and reports what it skips. It changes
// nothing on disk, and keeps only the id of each game that it has read.
func (f Folder) Each(visit func(Entry), report func(Problem)) {
	seen := map[id]bool{}
	once := func(e Entry) {
		if !seen[e.id] {
			seen[e.id] = true
			visit(e)
		}
	}
	// Loose games are read first and visited last. One that finishes meanwhile
	// is then met at least once, and in its final state.
	looseGames := f.looseGames(report)
	err := f.eachLine(func(number int, line []byte) {
		if e, err := decodeFinished(line); err != nil {
			report(Problem{f.history(), number, err})
		} else {
			once(e)
		}
	})
	reportFile(report, f.history(), err)
	for _, l := range looseGames {
		once(l.entry)
	}
}
