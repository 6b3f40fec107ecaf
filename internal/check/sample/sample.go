// Package sample is a solution for those tests of check that need a live program:
// its switches turn on habits of timing, and faults that only a plan of games finds.
// It shares no code with the game.
package sample

import (
	"context"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The dialogue's prompts.
const (
	AskLength  = "다리의 길이를 입력해주세요."
	AskMove    = "이동할 칸을 선택해주세요. (위: U, 아래: D)"
	AskCommand = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)"
)

// Switch is the name of a habit or a fault, as it stands in this package's source.
// With none, the sample is correct, and restarts after a retry.
type Switch string

// Solution is one start of the sample.
type Solution struct {
	In       io.Reader
	Out, Err io.Writer
	Switches []Switch
	Draw     func(n int) int
	Bits     string              // if set, it draws these and tells its waits, as on a stand-in
	Rewrite  func(string) string // changes all that it prints, if set

	ctx      context.Context
	lines    chan typed
	asked    time.Time
	bridge   string
	steps    []string // a side and its mark
	attempts int
	refusals int // at the latest prompt
}

func (s *Solution) is(on Switch) bool { return slices.Contains(s.Switches, on) }

// Play plays one game, or until ctx is done, and returns the exit code.
func (s *Solution) Play(ctx context.Context) (code int) {
	defer func() {
		if thrown := recover(); thrown != nil {
			code = int(thrown.(exit))
		}
	}()
	s.listen(ctx)
	s.stopAt("start")
	if s.is("draws-at-start") {
		s.draw(2)
	}
	if s.is("slow-after-banner") {
		s.print("Starting a daemon...\n")
		s.sleep(4 * time.Second)
	}
	if s.is("starts-too-slowly") {
		s.print("Starting a daemon...\n")
		s.sleep(11 * time.Second)
	}
	s.print("다리 건너기 게임을 시작합니다.\n\n")
	if s.is("does-not-wait") {
		s.runOn(AskLength)
	} else {
		s.build(s.askLength())
		s.finalBlock(s.cross())
	}
	if s.is("asks-after-end") {
		s.askLength()
	}
	if s.is("waits-for-input-to-close") && s.Bits == "" {
		<-s.lines
	}
	s.stopAt("end")
	return 0
}

func (s *Solution) askLength() int {
	parse := func(answer string) (int, error) {
		if s.is("reads-leading-digits") {
			answer = strings.TrimSuffix(strings.TrimSuffix(answer, "a"), ".5")
		}
		return strconv.Atoi(answer)
	}
	length, _ := parse(s.ask(AskLength, func(answer string) bool {
		n, err := parse(answer)
		if err != nil {
			s.stopAt("letters")
		}
		return err == nil && 3 <= n && n <= 20 && (n != 3 || !s.is("refuses-3")) && (n != 20 || !s.is("refuses-20"))
	}))
	s.stopAt("length")
	s.print("\n")
	return length + s.count("cell-too-many") - s.count("cell-too-few")
}

func (s *Solution) count(on Switch) int {
	if s.is(on) {
		return 1
	}
	return 0
}

func (s *Solution) build(length int) {
	draw := s.draw
	switch {
	case s.is("fixed-bridge"):
		draw = rand.New(rand.NewPCG(1, 1)).IntN
	case s.is("seeded-by-clock"):
		draw = rand.New(rand.NewPCG(uint64(time.Now().Unix()), 1)).IntN
	}
	for s.bridge = ""; len(s.bridge) < length; {
		s.bridge += "DUD"[draw(2)+s.count("swaps-sides"):][:1]
	}
	if s.is("one-draw") {
		s.bridge = strings.Repeat(s.bridge[:1], length)
	}
}

func (s *Solution) cross() (won bool) {
	s.attempts = 1
	for cell, retried := 0, false; ; {
		side := strings.ToUpper(s.ask(AskMove, func(answer string) bool {
			if answer == "UD" && s.is("refuses-and-moves") {
				s.steps = append(s.steps, "UO")
				s.print("[ERROR] 한 글자만\n" + s.board())
			}
			trustsIt := retried && s.is("trusts-move-after-retry")
			return answer == "U" || answer == "D" || s.is("takes-"+Switch(answer)+"-as-move") || trustsIt ||
				cell > 0 && !retried && s.is("checks-first-move-only")
		}))
		held, last := side == s.bridge[cell:cell+1] || s.is("never-falls"), cell == len(s.bridge)-1
		mark := "X"
		if held {
			mark = "O"
		}
		s.steps, retried = append(s.steps, side+mark), false
		s.stopAt("move")
		if !held || !last || !s.is("no-winning-board") {
			s.print(s.board() + "\n")
		}
		if last && held && s.is("prompts-on-winning") {
			s.print(AskMove + "\n")
			s.sleep(200 * time.Millisecond) // as on a busy machine
		}
		switch {
		case last && !held && s.is("asks-and-ends-on-last-fall"):
			s.runOn(AskCommand)
			return true
		case last && (held && !s.is("win-asks-retry") || s.is("last-fall-wins")):
			return true
		case held && !last:
			cell++
			continue
		}
		if s.stopAt("fall"); s.is("fall-ends-game") || s.quits() {
			return false
		}
		cell, retried = s.retry(cell), true
	}
}

func (s *Solution) quits() bool {
	command := s.ask(AskCommand, func(answer string) bool {
		trustsIt := s.is("checks-first-command-only") && s.attempts > 1
		return answer == "R" || answer == "Q" || s.is("takes-any-command") || trustsIt
	})
	return command == "Q" && (s.refusals == 0 || !s.is("drops-reread-command"))
}

// retry returns the cell to go on from.
func (s *Solution) retry(cell int) int {
	s.stopAt("retry")
	s.attempts += 1 - s.count("counts-no-retries")
	if s.attempts > 10 {
		s.stopAt("tenth-retry")
	}
	if s.is("new-bridge-on-retry") {
		s.build(len(s.bridge))
	}
	if !s.is("stay") && (!s.is("stays-on-last-cell") || cell < len(s.bridge)-1) {
		cell = 0
	}
	if !s.is("keeps-old-steps") {
		s.steps = s.steps[:cell]
	}
	return cell
}

func (s *Solution) board() (board string) {
	for _, side := range []string{"UD", "DU"}[s.count("rows-swapped")] {
		var marks []string
		for _, step := range s.steps {
			mark := " "
			if strings.HasPrefix(step, string(side)) {
				mark = step[len(step)-1:]
			}
			marks = append(marks, mark)
		}
		board += strings.Repeat("[ "+strings.Join(marks, " | ")+" ]\n", 1-s.count("no-board"))
	}
	return board
}

func (s *Solution) finalBlock(won bool) {
	if won {
		s.stopAt("win")
	} else {
		s.steps = s.steps[:len(s.steps)-s.count("quit-clears-board")]
	}
	outcome, quitWins := "실패", s.is("quit-on-last-wins") && len(s.steps) == len(s.bridge)
	if won || quitWins {
		outcome = "성공"
	}
	s.print("최종 게임 결과\n" + s.board() + "\n게임 성공 여부: " + outcome + "\n")
	s.print("총 시도한 횟수: " + strconv.Itoa(s.attempts) + "\n")
}
