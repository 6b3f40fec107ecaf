package sample

import (
	"strconv"
	"strings"
	"time"
)

func (s *Solution) askLength() int {
	least, most := 3, 20
	if s.is(Refuses3) {
		least++
	}
	if s.is(Refuses20) {
		most--
	}
	parse := func(answer string) (int, error) {
		if s.is(ReadsLeadingDigits) {
			answer = strings.TrimSuffix(strings.TrimSuffix(answer, "a"), ".5")
		}
		return strconv.Atoi(answer)
	}
	length, _ := parse(s.ask(s.pick(MisspeltPrompts, "다리 길이를 입력해 주세요.", "다리의 길이를 입력해주세요."), func(answer string) bool {
		n, err := parse(answer)
		if err != nil {
			s.crashIf(CrashOnLetters)
		}
		return err == nil && least <= n && n <= most
	}))
	return length
}

func (s *Solution) askMove() string {
	prompt := s.pick(MisspeltPrompts, "이동한 칸을 선택해주세요. (위: U, 아래: D)", "이동할 칸을 선택해주세요. (위: U, 아래: D)")
	for s.is(AsksForEver) { // as one who takes Node's question for a call that waits
		s.print(strings.Repeat(prompt, 500))
	}
	return strings.ToUpper(s.ask(prompt, func(answer string) bool {
		if answer == "UD" && s.is(RefusesAndMoves) {
			s.steps = append(s.steps, step{"U", "O"})
			s.print("[ERROR] 한 글자만\n" + s.board())
		}
		answer = s.pick(TakesSmallMoves, strings.ToUpper(answer), answer)
		return answer == "U" || answer == "D"
	}))
}

func (s *Solution) askCommand() string {
	s.wasRefused = false
	command := s.ask("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", func(answer string) bool {
		return answer == "R" || answer == "Q" || s.is(TakesAnyCommand) || s.is(ChecksFirstCommandOnly) && len(s.steps) > 1
	})
	if s.wasRefused && s.is(DropsRereadCommand) {
		return "R"
	}
	return command
}

func (s *Solution) ask(prompt string, accept func(answer string) bool) string {
	s.prompt(prompt)
	for refusals := 0; ; refusals++ {
		answer := s.read()
		if accept(answer) {
			return answer
		}
		if refusals > 0 {
			s.crashIf(RefusesOnlyOnce)
		}
		s.refuse(prompt)
		for s.is(FloodsOnRefusal) {
			s.print(strings.Repeat("[ERROR] "+strings.Repeat("!", 500)+"\n"+prompt+"\n", 20))
		}
	}
}

func (s *Solution) refuse(prompt string) {
	s.wasRefused = true
	if s.is(CountsRefusals) {
		s.attempts++
	}
	message := s.pick(NoErrorMark, "", "[ERROR] ") + "다리의 길이나 이동할 칸을 다시 입력해주세요.\n"
	switch {
	case s.is(ErrorsOnStderr):
		s.write(s.Err, message)
	case s.is(StackTraces):
		s.print("Error: " + message + "    at InputView.readBridgeSize (길이.js:3:11)\n")
	default:
		s.print(message)
	}
	s.hangIf(HangOnRefusal)
	if s.is(ExitsOnRefusal) {
		s.sleep(time.Second / 2)
		panic(exit(0))
	}
	if s.is(LatePrompt) {
		s.sleep(700 * time.Millisecond)
	}
	if !s.is(NoPromptAfterRefusal) {
		s.prompt(prompt)
	}
}

func (s *Solution) prompt(prompt string) {
	s.asked, s.owesAnEnd = time.Now(), s.is(LateLineEnds)
	if !s.owesAnEnd && !s.is(NoLineEndAfterPrompt) {
		prompt += "\n"
	}
	s.print(prompt + s.pick(InputMarker, "> ", ""))
	if s.is(PromptsTwice) {
		s.print(prompt)
	}
	if s.is(JavaNoise) {
		s.print("unable to determine if the scanner is closed.\n")
		s.write(s.Err, "WARNING: An illegal reflective access operation has occurred\n")
	}
}

// read drops a line that came before it was asked for, as Node does.
func (s *Solution) read() string {
	line := s.receive()
	for ; line.at.Before(s.asked); line = s.receive() {
		if line.at.IsZero() {
			panic(exit(0))
		}
	}
	if s.is(Slow) {
		s.sleep(2 * time.Second)
	}
	if s.is(Stalls) && s.Draw(20) == 0 { // as on a busy machine
		s.sleep(800 * time.Millisecond)
	}
	if s.owesAnEnd {
		s.print("\n")
	}
	s.print(s.pick(Echoes, line.text+"\n", ""))
	return line.text
}

// runOn asks as one who takes Node's question for a call that waits.
func (s *Solution) runOn(prompt string) {
	s.print(prompt)
	s.sleep(time.Duration(s.Draw(3)) * time.Millisecond)
}
