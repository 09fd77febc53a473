package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/controller/history"
)

const (
	defaultNamespace = "podstartup-system"
	// staleAfter is several times the longest pause between two saves.
	staleAfter = 5 * time.Minute
)

func newReportCommand() *cobra.Command {
	var since, output, home string
	var namespaces []string
	cmd := &cobra.Command{
		Use:   "report",
		Short: "Print what the controller did in the last 14 days, or in a dry run would have done",
		Long: "Prints the Jobs that were ended, those that were spared, and those that would have been ended and then started by themselves.\n" +
			"It also says how long a wait would have spared those, and what stuck Jobs have cost. It only reads the controller's history.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			now := time.Now()
			from, errSince := parseSince(since, now)
			err := errors.Join(inFlag("since", errSince), inFlag("output", checkOutput(output)),
				inFlag("namespaces", checkNamespaces(namespaces...)), inFlag("history-namespace", checkNamespaces(cmp.Or(home, defaultNamespace))))
			if err != nil {
				return err
			}
			restConfig, err := connect()
			if err != nil {
				return err
			}
			home = cmp.Or(home, ownNamespace())
			record, err := controller.LoadHistory(cmd.Context(), restConfig, home)
			if err != nil {
				return err
			}
			if record == nil {
				return fmt.Errorf("no controller has saved a history in namespace %q; if yours runs in another, give that with --history-namespace", home)
			}
			if age := now.Sub(record.Time); age > staleAfter {
				cmd.PrintErrf("note: the history was last saved %s ago, so the controller has stopped or cannot save it\n", shortDuration(age.Round(time.Minute)))
			}
			if since != "" && from.Before(now.Add(-history.Period-time.Minute)) {
				cmd.PrintErrln("note: the report goes back 14 days at most")
			}
			report := record.Report(from, namespaces...)
			if output == "json" {
				encoder := json.NewEncoder(cmd.OutOrStdout())
				encoder.SetIndent("", "    ")
				return encoder.Encode(report)
			}
			return printReport(cmd.OutOrStdout(), report)
		},
	}
	fs := cmd.Flags()
	fs.SortFlags = false
	fs.StringVar(&since, "since", "", "count only from this long ago, such as 90m, 12h or 7d, or from a time such as 2027-01-04T09:00:00Z (default 14d)")
	fs.StringVarP(&output, "output", "o", "", "json, instead of tables")
	fs.StringSliceVar(&namespaces, "namespaces", nil, "count only the Jobs of these namespaces (default all)")
	fs.StringVar(&home, "history-namespace", "", "the namespace that the controller runs in (default "+defaultNamespace+", or in a pod that pod's own)")
	return cmd
}

// ownNamespace lets the report run in the controller's own pod, with kubectl exec.
func ownNamespace() string {
	// With nothing to load, client-go falls back on the pod's service account.
	inPod := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(&clientcmd.ClientConfigLoadingRules{}, &clientcmd.ConfigOverrides{})
	if namespace, _, err := inPod.Namespace(); err == nil && inCluster() {
		return namespace
	}
	return defaultNamespace
}

func checkOutput(format string) error {
	if format != "" && format != "json" {
		return fmt.Errorf("%q is not json; leave the flag out to get tables", format)
	}
	return nil
}

// parseSince returns the zero time for an empty text.
func parseSince(text string, now time.Time) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	from, err := time.Parse(time.RFC3339, text)
	if ago, isDuration := parseDuration(text); isDuration {
		from, err = now.Add(-ago), nil
	}
	switch {
	case err != nil:
		return from, fmt.Errorf("%q is neither a duration such as 90m, 12h or 7d, nor a time such as 2027-01-04T09:00:00Z", text)
	case !from.Before(now):
		return from, fmt.Errorf("%q is not in the past", text)
	}
	return from, nil
}

// parseDuration also takes a number of days, which Go's durations lack.
func parseDuration(text string) (time.Duration, bool) {
	if number, inDays := strings.CutSuffix(text, "d"); inDays {
		days, err := strconv.ParseUint(number, 10, 16)
		return time.Duration(days) * 24 * time.Hour, err == nil
	}
	d, err := time.ParseDuration(text)
	return d, err == nil
}
