package requirement

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"bridgegame/internal/check/source"
	"bridgegame/internal/pick"
)

// templatesTests is how many tests the template's ApplicationTest has.
const templatesTests = 3

// ownTests wants a test in another file, or more in the template's. They are not run, but jest fails
// a script that it takes for tests and that has none.
func (r reviewer) ownTests() (breaches []Breach, isWhole bool) {
	// Jest's tests are calls, and JUnit's are annotations.
	isATest := regexp.MustCompile(`^([xf]?it|x?test|(api\.|junit\.)?(Parameterized|Repeated)?Test|TestFactory)$`).MatchString
	isRunByJest := regexp.MustCompile(`(^|/)__tests__/.*\.js$|\.(test|spec)\.js$`).MatchString
	configs, _ := fs.Glob(r.solution.Folder, "jest.config.*")
	hasOwnChoice := len(configs) > 0 || regexp.MustCompile(`"(test[A-Z]\w+|roots)"`).MatchString(r.solution.Build.Text)
	hasOwn, isWhole := false, true
	for _, f := range r.solution.Tests() {
		outline, err := r.solution.Outline(f)
		tests := len(pick.All(outline.Each(source.Use), func(use *source.Node) bool { return isATest(use.Name) }))
		switch isTheTemplates := strings.HasPrefix(path.Base(f.Path), "ApplicationTest."); {
		case err != nil: // A file of the learner's own that cannot be read is taken to hold a test.
			hasOwn, isWhole = hasOwn || !isTheTemplates, false
		case tests > templatesTests, tests > 0 && !isTheTemplates:
			hasOwn = true
		case tests == 0 && isRunByJest(f.Path) && !hasOwnChoice:
			breaches = append(breaches, Breach{f.At(1)[0], r.say.HoldsNoTest})
		}
	}
	if !hasOwn && isWhole {
		breaches = append(breaches, Breach{What: r.say.NoOwnTest})
	}
	return breaches, hasOwn || isWhole
}

func (r reviewer) featureList() (breaches []Breach, isWhole bool) {
	if !r.solution.HasFeatureList() {
		return []Breach{{What: r.say.NoFeatureList}}, true
	}
	return nil, true
}
