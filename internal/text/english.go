package text

func english() *Table {
	return &Table{
		Dialogue: Dialogue{
			Greeting:   "Welcome to the bridge game.",
			AskLength:  "Enter the length of the bridge.",
			AskMove:    "Choose a side to step on. (up: U, down: D)",
			AskCommand: "Do you want to try again? (retry: R, quit: Q)",
		},
		Refusal: Refusal{
			BlankLength: "The answer is empty. Enter a number from 3 to 20.",
			OutOfRange:  "The length must be a number from 3 to 20.",
			NotDigits:   "Only digits are allowed. Enter a number from 3 to 20.",
			Blank:       "The answer is empty. Enter %s or %s.",
			LowerCase:   "Lower case is not accepted. Enter a capital %s or %s.",
			Hangul:      "That is Hangul. Switch to English input and enter a capital %s or %s.",
			NoLetter:    "That is not a letter. Enter %s or %s.",
			OtherLetter: "Only %s or %s is accepted.",
		},
		Result: Result{
			Heading:  "Final result",
			Won:      "won",
			Lost:     "lost",
			Outcome:  "Outcome: %s",
			Attempts: "Total attempts: %d",
		},
		Usage: Usage{
			SeeHelp:      "Run '%s --help' for usage.",
			Stray:        "Unknown command or argument: %q",
			Exclusive:    "%s and %s cannot be used together.",
			BadValue:     "Bad value for %s: %q.",
			WantLanguage: "Use ko or en.",
			WantRetry:    "Use stay or restart.",
			WantLength:   "A bridge has a whole number of cells, from 3 to 20.",
			WantSides:    "Write a bridge with U and D alone, as in UDDU.",
		},
		Failure: Failure{
			InputEnded:  "The input ended before the game did.",
			LineTooLong: "A line of input is longer than the limit of 64 KiB.",
			CannotRead:  "Cannot read the input: %v",
			CannotWrite: "Cannot write the output: %v",
		},
	}
}
