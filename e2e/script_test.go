//go:build unix

package e2e

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestScripts(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts", UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, u.env...)
			env.Setenv("HOME", env.WorkDir)
			return nil
		},
	})
}
