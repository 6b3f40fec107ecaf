// Package e2e tests and measures the built program from outside, through pipes
// and pseudo-terminals. It holds no code of the game.
package e2e
