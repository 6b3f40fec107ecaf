package cmdline

import (
	"strings"

	"github.com/spf13/cobra"

	"bridgegame/internal/pick"
)

// completionCommand stands in for cobra's own, which succeeds when it is given a
// shell that it does not know.
func (p *parser) completionCommand(root *cobra.Command) *cobra.Command {
	root.CompletionOptions.DisableDefaultCmd = true
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	help := p.help.Completion
	return &cobra.Command{
		Use: "completion bash|zsh|fish", Short: help.Short, Long: help.Long, Example: help.Example,
		ValidArgs: []cobra.Completion{"bash", "zsh", "fish"},
		RunE: func(_ *cobra.Command, args []string) error {
			const descriptions = true
			switch shell := strings.Join(args, " "); strings.ToLower(shell) {
			case "bash":
				return root.GenBashCompletionV2(p.setting.Out, descriptions)
			case "zsh":
				return root.GenZshCompletion(p.setting.Out)
			case "fish":
				return root.GenFishCompletion(p.setting.Out, descriptions)
			default:
				return BadValue(p.text, "completion", shell, p.text.Usage.WantShell)
			}
		},
	}
}

// offer tells shell completion a flag's choices.
func offer[Choice ~string](cmd *cobra.Command, name string, values []Choice) {
	choices := pick.Each(values, func(value Choice) cobra.Completion { return string(value) })
	if len(choices) > 0 {
		// This fails only for a flag that was not declared, which a test would show.
		_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	}
}
