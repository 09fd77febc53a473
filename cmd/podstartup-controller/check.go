package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/internal/text"
)

// newCheckCommand takes the controller's flags too, since a rule may be valid only with some of them.
func newCheckCommand(s *settings, controllerFlags *pflag.FlagSet) *cobra.Command {
	var preview bool
	cmd := &cobra.Command{
		Use:   "check FILE",
		Short: "Check a policy file, without a cluster",
		Long:  "Exits with 0 if a controller with the same flags would accept the policy. Otherwise it prints each mistake, and where it is.",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("policy") {
				return fmt.Errorf("--policy: the file to check is %s", args[0])
			}
			// What is said of a lease does not bear on the rules.
			s.LeaderElect, s.PolicyFile = false, args[0]
			if err := s.complete(cmd.Flags()); err != nil {
				return err
			}
			if err := s.loadRules(); err != nil {
				return err
			}
			for _, note := range s.Policy.Notes() {
				cmd.PrintErrln("note:", note)
			}
			if !preview {
				_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s is valid\n", text.Printable(args[0]))
				return err
			}
			restConfig, err := connect()
			if err != nil {
				return err
			}
			plans, err := controller.Preview(cmd.Context(), restConfig, s.Options)
			if err != nil && len(plans) == 0 {
				return err
			}
			return errors.Join(printPlans(cmd.OutOrStdout(), plans, time.Now()), err)
		},
	}
	cmd.Flags().BoolVar(&preview, "preview", false, "also print what the policy would do about each Job or pod that is stuck now in the cluster of --kubeconfig")
	cmd.Flags().AddFlagSet(controllerFlags)
	return cmd
}

func printPlans(out io.Writer, plans []controller.Outlook, now time.Time) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	_, _ = fmt.Fprintln(table, "NAMESPACE\tPOD\tREASON\tRULE\tACTION\tWHEN") // Flush has the error.
	for _, p := range plans {
		action, when := string(p.Action), "now"
		if p.Because != "" && p.Because != string(plan.NotAsked) {
			action += " (" + p.Because + ")"
		}
		if p.DryRun && p.Action != policy.Keep {
			action += " (dry run)"
		}
		switch {
		case p.Due.IsZero():
			when = "never"
		case p.Because == string(plan.OverBudget):
			when = "at its turn"
		case p.Due.After(now):
			when = "in " + duration.HumanDuration(p.Due.Sub(now))
		}
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\n", p.Namespace, p.Pod, text.Printable(string(p.Reason)), cmp.Or(p.Rule, "<none>"), action, when)
	}
	return table.Flush()
}
