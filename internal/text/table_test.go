package text_test

import (
	"testing"

	"bridgegame/internal/text"
	"bridgegame/internal/text/testdata/gaps"
)

func TestNoLanguageLacksASentenceOrAGap(t *testing.T) {
	ko := text.In(text.Korean)
	en := text.In(text.English)
	gaps.Find(t, ko, en, gaps.Exceptions{Neutral: []string{"Language", "Keys"}})
	gaps.Find(t, ko.Help(), en.Help(), gaps.Exceptions{Swapped: []string{"OtherLanguage"}})
}
