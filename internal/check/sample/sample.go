// Package sample is a solution for the tests of check, with switches for the
// habits and the faults of real ones. It shares no code with the game.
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

// Solution is one start of the sample.
type Solution struct {
	In       io.Reader
	Out, Err io.Writer
	Switches []Switch
	Draw     func(n int) int

	ctx        context.Context
	lines      chan typed
	bridge     string
	steps      []step
	attempts   int
	asked      time.Time
	owesAnEnd  bool // the last prompt has no line end yet
	wasRefused bool
}

type step struct{ side, mark string }

// typed is a line of input, with when it came.
type typed struct {
	text string
	at   time.Time
}

// exit is thrown to end the program from anywhere, as solutions do.
type exit int

func (s *Solution) is(on Switch) bool { return slices.Contains(s.Switches, on) }

// pick returns the odd text if a switch is on, and otherwise the usual one.
func (s *Solution) pick(on Switch, odd, usual string) string {
	if s.is(on) {
		return odd
	}
	return usual
}

// Play plays one game, or until ctx is done, and returns the exit code.
func (s *Solution) Play(ctx context.Context) (code int) {
	defer func() {
		if thrown := recover(); thrown != nil {
			code = int(thrown.(exit))
		}
	}()
	s.ctx = ctx
	s.listen()
	s.crashIf(CrashAtStart)
	s.hangIf(HangAtStart)
	if !s.is(NoGreeting) {
		s.print(s.pick(MisspeltGreeting, "다리 건너기 게임을 시작합니다", "다리 건너기 게임을 시작합니다.") + s.pick(GluedLines, "", "\n"+s.gap()))
	}
	if s.is(DoesNotWait) {
		s.runOn("다리의 길이를 입력해주세요.")
		s.finalBlock(true)
		return 0
	}
	s.build(s.askLength())
	won := s.cross()
	s.finalBlock(won)
	if s.is(AsksAfterEnd) {
		s.askLength()
	}
	if s.is(WaitsForInputToClose) {
		s.receive()
	}
	s.hangIf(NeverExits)
	s.crashIf(Exits1)
	return 0
}

func (s *Solution) build(length int) {
	s.print(s.gap())
	if s.is(CellTooMany) {
		length++
	}
	if s.is(CellTooFew) {
		length--
	}
	draw := s.Draw
	switch {
	case s.is(FixedBridge):
		draw = rand.New(rand.NewPCG(1, 1)).IntN
	case s.is(SeededByClock):
		draw = rand.New(rand.NewPCG(uint64(time.Now().Unix()), 1)).IntN
	}
	s.bridge = ""
	for range length {
		s.bridge += "DU"[draw(2):][:1]
	}
	if s.is(OneDraw) {
		s.bridge = strings.Repeat(s.bridge[:1], length)
	}
	if s.is(PrintsBridge) {
		s.print("[" + strings.Join(strings.Split(s.bridge, ""), ", ") + "]\n")
	}
}

func (s *Solution) cross() (won bool) {
	s.attempts = 1
	for cell := 0; ; {
		side := s.askMove()
		held, last := side == s.bridge[cell:cell+1] || s.is(NeverFalls), cell == len(s.bridge)-1
		s.steps = append(s.steps, step{side, map[bool]string{true: "O", false: "X"}[held]})
		s.crashIf(CrashOnMove)
		if !held || !last || !s.is(NoWinningBoard) {
			s.print(s.board() + s.gap())
		}
		if last && held && s.is(PromptsOnWinning) {
			s.print("이동할 칸을 선택해주세요. (위: U, 아래: D)\n")
			s.sleep(200 * time.Millisecond) // as on a busy machine
		}
		switch {
		case last && (held && !s.is(WinAsksRetry) || s.is(LastFallWins)):
			return true
		case last && !held && s.is(AsksAndEndsOnLastFall):
			s.runOn("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)")
			return true
		case held && !last:
			cell++
			continue
		}
		s.hangIf(HangOnFall)
		if s.is(FallEndsGame) || s.askCommand() == "Q" {
			return false
		}
		cell = s.retry(cell)
	}
}

// retry returns the cell to go on from.
func (s *Solution) retry(cell int) int {
	s.crashIf(CrashOnRetry)
	if !s.is(CountsNoRetries) {
		s.attempts++
	}
	if s.is(NewBridgeOnRetry) {
		s.build(len(s.bridge))
	}
	if !s.is(Stay) && (!s.is(StaysOnLastCell) || cell < len(s.bridge)-1) {
		cell = 0
	}
	if !s.is(KeepsOldSteps) {
		s.steps = s.steps[:cell]
	}
	return cell
}

func (s *Solution) board() string {
	var board strings.Builder
	for side := range strings.SplitSeq(s.pick(RowsSwapped, "DU", "UD"), "") {
		var marks []string
		for _, step := range s.steps {
			marks = append(marks, map[bool]string{true: step.mark, false: " "}[step.side == side])
		}
		board.WriteString("[ " + strings.Join(marks, s.pick(HangulBar, " ㅣ ", " | ")) + " ]" + s.pick(TrailingSpaces, " \n", "\n"))
	}
	return s.pick(NoBoard, "", board.String())
}

func (s *Solution) finalBlock(won bool) {
	if won && s.is(SilentWin) {
		return
	}
	if !won && s.is(QuitClearsBoard) {
		s.steps = s.steps[:len(s.steps)-1]
	}
	won = won && !s.is(WinSaysLost) || s.is(QuitOnLastWins) && len(s.steps) == len(s.bridge)
	s.print("최종 게임 결과\n" + s.board() + s.gap())
	s.print("게임 성공 여부: " + map[bool]string{true: "성공", false: "실패"}[won] + s.pick(GluedLines, "", "\n"))
	s.print(s.pick(MisspeltCount, "총 시도 횟수: ", "총 시도한 횟수: ") + strconv.Itoa(s.attempts) + "\n")
}
