package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/examples"
)

const none = "-"

func printTable(ctx context.Context, out io.Writer, groups []examples.Group, results examples.Results) error {
	var text strings.Builder
	for _, group := range groups {
		fmt.Fprintf(&text, "\n%s\nCASE\tSTATUS\tCONDITION\tREASON\tSECONDS\tMESSAGE\n", group.Title)
		for _, example := range group.Examples {
			cells, err := tableRow(ctx, example, results[example.Name])
			if err != nil {
				return err
			}
			fmt.Fprintln(&text, strings.Join(cells, "\t"))
		}
	}
	text.WriteString("\nSECONDS runs from the apply to the verdict, or else to the expected state.\n" +
		"The first nine had the node to themselves; the others shared it with many more.\n")
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(table, text.String()); err != nil {
		return err
	}
	return table.Flush()
}

func tableRow(ctx context.Context, example *examples.Example, result examples.Result) ([]string, error) {
	name := example.Name
	if result.Err() != nil {
		name += " (WRONG)"
	}
	run := result.Run
	if run == nil {
		return []string{name, none, none, none, none, none}, nil
	}
	row, err := run.Row(ctx)
	if err != nil {
		return nil, err
	}
	condition, reason, message, seconds := "not set", none, none, none
	history := run.History()
	if pod := history.Last().Pod; pod != nil && examples.HasCondition(pod) {
		c := api.Condition(&pod.Status)
		condition, reason, message = string(c.Status), c.Reason, c.Message
	}
	reached, found := history.First(examples.IsTrue)
	if !found {
		reached = result.Reached
	}
	if reached.Pod != nil {
		seconds = fmt.Sprintf("%.1f", reached.Seen.Sub(run.Started).Seconds())
	}
	return []string{name, cmp.Or(row.Status, none), condition, reason, seconds, message}, nil
}
