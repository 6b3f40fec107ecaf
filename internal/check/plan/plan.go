package plan

import (
	"math/rand/v2"
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
)

// job is the order for one game.
type job struct {
	// bridge is what a stand-in dictates. Where there is none, or the boards do not
	// follow it, it only gives the length, and the guess is a toss of a coin.
	bridge, guess string
	falls         []int // the cells to fall on, from 0
	quits         quitting
	trials        judge.Situation // the bad answers to type
	aim           judge.Situation
	late          bool
}

type quitting int

const (
	never quitting = iota
	afterFalls
	atAnyFall
)

// bits are the answers to the solution's draws. After the bridge comes its opposite,
// so that one drawn anew shows at once, and then enough for any other use.
func (j job) bits() string {
	rest := game.RandomBridge(game.MaxLength, rand.New(rand.NewPCG(1, 1)).IntN).String()
	same, opposite := strings.NewReplacer("U", "1", "D", "0"), strings.NewReplacer("U", "0", "D", "1")
	return same.Replace(j.bridge) + opposite.Replace(j.bridge+rest+j.bridge)
}

// In each round, every open situation has at least an even chance. So one that
// can be met is missed in all rounds less than once in a million checks.
const (
	maxRounds = 21
	// Without a retry, the last of 3 cells is reached and missed 1 time in 8.
	startsWithoutRetry = 6
	// This bounds the cost of a solution that is broken in many ways.
	maxStarts = 200
	// So many games of luck must lack a fault before refusals or retries get the blame.
	controls = 12
)

// plan picks the games. It depends on nothing but the games before, so a solution
// on a stand-in meets the same ones every time.
type plan struct {
	played     []job
	rounds     int
	controlled bool
	late       bool
}

// first returns the games that meet every situation, if they go as they are meant to.
func (p *plan) first() []job {
	jobs := []job{
		{bridge: "UDDUUDUDDDUUDUDUUDDU", falls: append(slices.Repeat([]int{0}, judge.Often-2), 9, 19)},
		{bridge: "DUUDDUDUUUDD", falls: []int{0, 0, 5}, trials: judge.AllTrials},
		{bridge: "UDU"}, // The template's test plays this game too, and is held against it.
		{bridge: "DDU", falls: []int{2, 2}, quits: afterFalls},
		{bridge: "DUD", falls: []int{0}, quits: atAnyFall, trials: judge.TrialsAt(transcript.AskCommand)},
	}
	for i := range jobs {
		jobs[i].guess = jobs[i].bridge
	}
	p.played = jobs
	return jobs
}

// next returns a game for each thing that is still open, or none when all is settled.
func (p *plan) next(e *judge.Evidence) (jobs []job) {
	p.rounds++
	if p.rounds >= maxRounds || len(p.played) >= maxStarts {
		return nil
	}
	open := e.Open()
	if open.HasAny(judge.AllTrials) { // Recovery is tried with all that is refused.
		open &^= judge.RecoveredToWin | judge.RecoveredToQuit
	}
	for script, order := range orders(e) {
		order.aim = judge.Script(script).Aim() & open
		if order.bridge != "" && order.aim != 0 {
			jobs = append(jobs, repeated(order, e)...)
		}
	}
	jobs = append(jobs, p.trials(open, e)...)
	if len(jobs) == 0 {
		jobs = p.controls(e)
	}
	for i := range jobs {
		p.pickBridge(&jobs[i], e)
	}
	return jobs
}

// orders returns the game of each script. Only the length of its bridge counts.
func orders(e *judge.Evidence) []job {
	short, long := cells(game.MinLength, +1, e), cells(game.MaxLength, -1, e)
	last, refusedCommands := len(short)-1, e.PassedTrials&judge.TrialsAt(transcript.AskCommand)
	return []job{
		judge.WinsShort:       {bridge: short},
		judge.WinsLong:        {bridge: long},
		judge.ShowsBridge:     {bridge: long},
		judge.QuitsOnFirst:    {bridge: short, falls: []int{0}, quits: afterFalls},
		judge.RetriesInMiddle: {bridge: short, falls: []int{1}},
		judge.QuitsOnLast:     {bridge: short, falls: []int{last}, quits: afterFalls},
		judge.RetriesOften:    {bridge: short, falls: slices.Repeat([]int{0}, judge.Often)},
		judge.RetriesOnLast:   {bridge: short, falls: []int{last}},
		judge.QuitsAfterRetry: {bridge: short, falls: []int{0, 0}, quits: afterFalls},
		judge.RecoversToWin:   {bridge: short, falls: []int{0, 0}, trials: e.PassedTrials},
		judge.RecoversToQuit:  {bridge: short, falls: []int{0}, quits: atAnyFall, trials: refusedCommands},
	}
}

// cells returns a bridge as long as a limit, or as its neighbour if the solution refuses it.
func cells(limit, step int, e *judge.Evidence) string {
	if e.RefusesLength(limit) {
		limit += step
	}
	return strings.Repeat("?", limit)
}

// repeated makes up for the luck that a game needs if it cannot retry.
func repeated(j job, e *judge.Evidence) []job {
	if e.CanRetry() {
		return []job{j}
	}
	j.quits = atAnyFall
	if e.FollowsDraws {
		return []job{j}
	}
	return slices.Repeat([]job{j}, startsWithoutRetry)
}

// trials gives each bad answer a start of its own. Starts are the cost, so those of
// a prompt that has given no trouble are first tried in one.
func (p *plan) trials(open judge.Situation, e *judge.Evidence) (jobs []job) {
	for prompt := transcript.AskLength; prompt <= transcript.AskCommand; prompt++ {
		left := open & judge.TrialsAt(prompt)
		wereTriedInOne := slices.ContainsFunc(p.played, func(j job) bool { return j.trials == left && j.aim == 0 })
		if left != 0 && !e.Mishandles(prompt) && !wereTriedInOne {
			jobs = append(jobs, trying(left, e))
			continue
		}
		for s := range left.Each() {
			j := trying(s, e)
			j.aim = s
			jobs = append(jobs, j)
		}
	}
	return jobs
}

// trying returns a game with just the falls that some trials need.
func trying(trials judge.Situation, e *judge.Evidence) job {
	j := job{bridge: cells(game.MinLength, +1, e), trials: trials}
	if !e.CanRetry() {
		j.quits = atAnyFall
	}
	for s := range trials.Each() {
		switch t, _ := s.Trial(); {
		case t.When == judge.AfterRetry:
			j.falls, j.quits = []int{0, 0}, never
		case t.Prompt == transcript.AskCommand && j.falls == nil:
			j.falls = []int{0}
		}
	}
	return j
}

// controls looks in plain play for a fault that has shown only after a refusal, or
// only on a board after a retry.
func (p *plan) controls(e *judge.Evidence) []job {
	j := job{bridge: cells(game.MaxLength, -1, e), falls: []int{game.MaxLength / 2}, quits: atAnyFall}
	suspect, hasSuspect := e.Suspect()
	needsControl := hasSuspect || e.BoardInDoubt()
	if p.controlled || !needsControl {
		return nil
	}
	p.controlled = true
	if hasSuspect {
		j = p.played[suspect]
		j.trials, j.aim = 0, 0
	}
	if e.FollowsDraws {
		return []job{j}
	}
	return slices.Repeat([]job{j}, controls)
}

// pickBridge gives a job its bridge and its guess, by a generator that only its number seeds.
func (p *plan) pickBridge(j *job, e *judge.Evidence) {
	draw := rand.New(rand.NewPCG(uint64(len(p.played)), 0)).IntN
	if j.guess == "" {
		j.bridge = game.RandomBridge(len(j.bridge), draw).String()
	}
	j.guess, j.late = j.bridge, p.late
	if !e.FollowsDraws {
		j.guess = game.RandomBridge(len(j.bridge), draw).String()
	}
	p.played = append(p.played, *j)
}
