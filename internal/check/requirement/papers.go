package requirement

import (
	"slices"

	"bridgegame/internal/check/pick"
	"bridgegame/internal/check/source"
)

// templatesTests is how many tests the template's ApplicationTest has.
const templatesTests = 3

// ownTests wants another file of tests, or more tests in the template's. They are not run.
func (r reviewer) ownTests() (breaches []Breach, isWhole bool) {
	application, others := r.solution.Tests()
	if len(others) > 0 {
		return nil, true
	}
	tests := 0
	if application.Path != "" {
		outline, err := r.solution.Outline(application)
		if err != nil {
			return nil, false
		}
		// Jest's tests are calls, and JUnit's are annotations.
		marks := []string{"test", "it", "Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "api.Test"}
		tests = len(pick.All(outline.Each(source.Use), func(use *source.Node) bool { return slices.Contains(marks, use.Name) }))
	}
	if tests > templatesTests {
		return nil, true
	}
	return []Breach{{What: r.say.NoOwnTest}}, true
}

func (r reviewer) featureList() (breaches []Breach, isWhole bool) {
	if source.IsBlank(r.solution.FeatureList()) {
		return []Breach{{What: r.say.NoFeatureList}}, true
	}
	return nil, true
}
