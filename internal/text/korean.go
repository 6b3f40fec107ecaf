package text

func korean() *Table {
	return &Table{
		Dialogue: Dialogue{
			Greeting:   "다리 건너기 게임을 시작합니다.",
			AskLength:  "다리의 길이를 입력해주세요.",
			AskMove:    "이동할 칸을 선택해주세요. (위: U, 아래: D)",
			AskCommand: "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
		},
		Refusal: Refusal{
			BlankLength: "입력이 비어 있습니다. 3 이상 20 이하의 숫자를 입력해주세요.",
			OutOfRange:  "다리 길이는 3 이상 20 이하의 숫자여야 합니다.",
			NotDigits:   "숫자 외의 문자가 들어 있습니다. 3 이상 20 이하의 숫자를 입력해주세요.",
			Blank:       "입력이 비어 있습니다. %s 또는 %s를 입력해주세요.",
			LowerCase:   "소문자는 쓸 수 없습니다. 대문자 %s 또는 %s를 입력해주세요.",
			Hangul:      "한글이 입력되었습니다. 영문 입력으로 바꾼 뒤 대문자 %s 또는 %s를 입력해주세요.",
			NoLetter:    "영문자가 아닙니다. %s 또는 %s를 입력해주세요.",
			OtherLetter: "%s 또는 %s만 입력할 수 있습니다.",
		},
		Result: Result{
			Heading:  "최종 게임 결과",
			Won:      "성공",
			Lost:     "실패",
			Outcome:  "게임 성공 여부: %s",
			Attempts: "총 시도한 횟수: %d",
		},
		Usage: Usage{
			SeeHelp:      "사용법은 '%s --help'에서 볼 수 있습니다.",
			Stray:        "알 수 없는 명령 또는 인자입니다: %q",
			Exclusive:    "%s 옵션과 %s 옵션은 함께 쓸 수 없습니다.",
			BadValue:     "%s 값이 잘못되었습니다: %q.",
			WantLanguage: "ko 또는 en만 쓸 수 있습니다.",
			WantRetry:    "stay 또는 restart만 쓸 수 있습니다.",
			WantLength:   "다리 길이는 3 이상 20 이하의 정수여야 합니다.",
			WantSides:    "다리는 UDDU처럼 U와 D로만 적어주세요.",
		},
		Failure: Failure{
			InputEnded:  "게임이 끝나기 전에 입력이 끝났습니다.",
			LineTooLong: "입력 한 줄이 64 KiB 제한을 넘었습니다.",
			CannotRead:  "입력을 읽을 수 없습니다: %v",
			CannotWrite: "출력을 쓸 수 없습니다: %v",
		},
	}
}
