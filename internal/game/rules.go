package game

import "errors"

// ErrNotARetryRule reports a name that is neither Stay nor Restart.
var ErrNotARetryRule = errors.New("the retry rule is stay or restart")

// RetryRule says where the player stands after a retry.
type RetryRule string

const (
	// Stay takes back the failed cell alone. It is the default.
	Stay RetryRule = "stay"
	// Restart sends the player back to the first cell.
	Restart RetryRule = "restart"
)

// ParseRetryRule returns the rule with the given name.
func ParseRetryRule(name string) (RetryRule, error) {
	if rule := RetryRule(name); rule == Stay || rule == Restart {
		return rule, nil
	}
	return "", ErrNotARetryRule
}

// The number of lives that a game can start with is 1 to MaxLives, or Unlimited.
const (
	Unlimited = 0
	MaxLives  = 99
)

// Rules are the choices that are fixed before the first move.
type Rules struct {
	Retry RetryRule
	// Lives is the number of falls that loses the game, or Unlimited.
	Lives int
}

// DefaultRules are those of the specification.
func DefaultRules() Rules { return Rules{Retry: Stay, Lives: Unlimited} }

func (r Rules) valid() bool {
	return (r.Retry == Stay || r.Retry == Restart) && r.Lives >= Unlimited && r.Lives <= MaxLives
}
