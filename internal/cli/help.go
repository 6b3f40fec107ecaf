package cli

import "github.com/spf13/cobra"

// addCompletion stands in for cobra's own command, which succeeds when it is
// given a shell that it does not know.
func addCompletion(root *cobra.Command) {
	root.CompletionOptions.DisableDefaultCmd = true
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	root.AddCommand(&cobra.Command{
		Use:   "completion bash|zsh|fish",
		Short: "Print a completion script for your shell",
		Example: `  source <(bridgegame completion bash)
  bridgegame completion fish | source`,
		ValidArgs: []cobra.Completion{"bash", "zsh", "fish"},
		Args:      cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
		RunE: func(cmd *cobra.Command, args []string) error {
			const descriptions = true
			switch out := cmd.OutOrStdout(); args[0] {
			case "bash":
				return root.GenBashCompletionV2(out, descriptions)
			case "zsh":
				return root.GenZshCompletion(out)
			default:
				return root.GenFishCompletion(out, descriptions)
			}
		},
	})
}

// refuseUnknownHelpTopics makes "help nonsense" an error. By itself, cobra
// prints the main help and succeeds.
func refuseUnknownHelpTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, args []string) error {
		topic, rest, _ := root.Find(args)
		return cobra.NoArgs(topic, rest)
	}
}
