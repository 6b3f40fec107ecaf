package words

import (
	"testing"

	"bridgegame/internal/text/testdata/gaps"
)

func TestNoLanguageLacksASentenceOrAGap(t *testing.T) {
	gaps.Find(t, korean(), english(), gaps.Exceptions{Optional: []string{"Advice", "RuleOfAssignment"}})
}
