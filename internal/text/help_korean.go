package text

import "bridgegame/internal/game"

func koreanHelp() *Help {
	return &Help{
		Usage: "사용법:", Examples: "예시:", Commands: "명령:", Flags: "옵션:",
		FlagsWord: "[옵션]", CommandWord: "[명령]",
		More:          "명령마다 자세한 설명은 \"%s [명령] --help\"로 볼 수 있습니다.",
		OtherLanguage: "In English: bridgegame --help --lang en",
		Root: Command{
			Short: "다리 건너기 게임",
			Long: Lengths(`%d~%d칸짜리 다리를 건넙니다. 칸마다 한쪽만 안전하니 위는 U, 아래는 D로
골라주세요. 떨어지면 R로 다시 시도하거나 Q로 끝냅니다.`),
			Example: `  bridgegame tui                 전체 화면으로 하기
  bridgegame                     한 줄씩 입력하며 하기
  bridgegame --daily --summary   오늘의 다리를 건너고 결과 공유하기
  bridgegame --code 9BR30V       친구가 보낸 다리 건너기
  bridgegame check               내 풀이가 있는 폴더에서 풀이 검사하기`,
		},
		TUI: Command{
			Short: "전체 화면으로 게임하기",
			Long: `전체 화면에서 방향키로 게임합니다. 쓸 수 있는 키는 화면에 나옵니다.
무엇을 할지 옵션으로 정하지 않으면 첫 화면에서 고를 수 있습니다.`,
			Example: `  bridgegame tui
  bridgegame tui --daily    오늘의 다리
  bridgegame tui --memory   길을 외워서 건너는 기억의 다리`,
		},
		Resume: Command{
			Short: "하던 게임 이어서 하기",
			Long: `끝나지 않은 게임 중 가장 최근 것을 그때의 규칙대로 이어서 합니다. 다른 창에서
진행 중인 게임은 건너뜁니다. 한 줄씩 하던 게임을 전체 화면에서 이어도 됩니다.`,
			Example: `  bridgegame resume         한 줄씩
  bridgegame resume --tui   전체 화면으로`,
		},
		Stats: Command{
			Short: "기록 보기",
			Long: `전적과 최고 기록, 연속 기록을 보여줍니다. 게임은 $BRIDGEGAME_HOME에 저장되고,
이 변수가 없으면 사용자 데이터 폴더 아래의 bridgegame 폴더에 저장됩니다.`,
			Example: `  bridgegame stats
  bridgegame stats --json   프로그램에서 읽을 때`,
		},
		Check: Command{
			Short: "내 풀이를 실행해서 틀린 곳 찾기",
			Long: `어떤 언어로 쓴 다리 건너기 풀이든 직접 실행해 보고 틀린 곳을 알려줍니다.
COMMAND를 생략하면 과제의 JavaScript, Java, Kotlin 템플릿으로 만든 폴더를
검사합니다. FOLDER도 생략하면 현재 폴더와 그 상위 폴더에서 찾습니다. 갓 clone한
폴더여도 됩니다. COMMAND부터 뒤는 모두 그 명령에 넘깁니다.

결과의 맨 끝에는 먼저 고칠 문제 하나가 게임 내용과 함께 나오고, 알 수 있다면
위치와 원인도 나옵니다. --verbose를 붙이면 나머지도 모두 자세히 나옵니다.
템플릿 폴더에서는 찾아낸 0점 사유도 알려주고, --assignment를 붙이면 함수 길이
같은 소스 코드 요구 사항까지 확인합니다.

풀이는 격리되지 않고 내 권한으로 실행되니 믿을 수 있는 코드만 검사하세요.
실패하거나 건너뛴 항목이 없으면 종료 코드는 0이고, 있으면 1입니다.`,
			Example: `  bridgegame check --assignment      풀이가 있는 폴더에서, 과제 규칙까지
  bridgegame check --verbose         찾은 문제를 모두 자세히
  bridgegame check ../java-bridge    다른 폴더에 있는 풀이
  bridgegame check python3 main.py   다른 언어로 쓴 풀이`,
		},
		Completion: Command{
			Short: "셸 자동 완성 스크립트 출력하기",
			Long: `자동 완성 스크립트를 출력합니다. bash에는 bash-completion 패키지가 있어야 하고,
zsh에서는 먼저 "autoload -U compinit; compinit"을 실행해야 합니다.`,
			Example: `  source <(bridgegame completion bash)   # ~/.bashrc에
  source <(bridgegame completion zsh)    # ~/.zshrc에
  bridgegame completion fish | source    # config.fish에`,
		},
		Help: "명령의 도움말 보기",
		Flag: Flags{
			Length:        Lengths("N칸짜리 무작위 다리 (%d~%d)"),
			Bridge:        "UDDU처럼 직접 정한 다리로 연습",
			Code:          "친구가 보낸 코드의 다리",
			Daily:         "오늘의 다리, 또는 그 날짜(YYYY-MM-DD)의 다리",
			Memory:        "기억의 다리 (한 줄씩 할 때는 --describe와 함께)",
			Retry:         "재시도 규칙: stay(떨어진 칸부터, 기본값) 또는 restart(처음부터)",
			Lives:         Form[int]("N번 떨어지면 실패 (1~%d, 기본값은 무제한)").With(game.MaxLives),
			NoSave:        "기록을 남기지 않음",
			Summary:       "끝난 뒤 실수와 운, 공유할 한 줄을 출력",
			Describe:      "화면 낭독기용: 그림 대신 문장으로 안내",
			DescribeStats: "화면 낭독기용: 막대 대신 문장으로 안내",
			TUI:           "전체 화면으로 이어서 하기",
			JSON:          "JSON 객체 하나로 출력",
			DemandRetry:   "이 재시도 규칙만 인정: stay 또는 restart",
			Strict:        "빈 줄과 줄바꿈이 달라도 실패로 처리",
			Assignment:    "과제 규칙 위반도 실패로 치고, 소스 코드도 검사",
			Verbose:       "모든 항목을 한 줄씩, 찾은 문제를 모두 자세히 보여주기",
			Timeout:       "반응을 기다리는 시간 (기본값 %v)",
			Lang:          "언어: ko 또는 en (기본값은 $BRIDGEGAME_LANG, 없으면 ko)",
			Version:       "버전 출력",
			Help:          "도움말 보기",
		},
	}
}
