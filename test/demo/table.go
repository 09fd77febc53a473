package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/examples"
)

const none, gap = "-", "  "

// The columns of a table.
const (
	caseColumn = iota
	statusColumn
	reasonColumn
	secondsColumn
	messageColumn
)

// shortestMessage is the least that is worth showing of one.
const shortestMessage = 24

func printTables(ctx context.Context, out io.Writer, width int, groups []examples.Group, results examples.Results) error {
	var text strings.Builder
	var all, wrong, set int
	for _, group := range groups {
		rows := [][]string{{"CASE", "STATUS", "FAILEDTOSTARTUP", "SECONDS", "MESSAGE"}}
		for _, example := range group.Examples {
			result := results[example.Name]
			cells, err := tableRow(ctx, example, result)
			if err != nil {
				return err
			}
			rows, all = append(rows, cells), all+1
			if result.Err() != nil {
				wrong++
			} else if !example.Expect.FailedToStartup.Never {
				set++
			}
		}
		fmt.Fprintf(&text, "\n%s\n%s", group.Title, fit(rows, width))
	}
	fmt.Fprintf(&text, "\n%d of %d verdicts are right: %d make the condition True, and %d do not.\n", all-wrong, all, set, all-wrong-set)
	_, err := io.WriteString(out, text.String())
	return err
}

// fit lays the rows out within a width, unless that is zero. It shortens the messages, and then gives up columns.
func fit(rows [][]string, width int) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	widths[messageColumn] = min(widths[messageColumn], shortestMessage)
	columns := []int{caseColumn, statusColumn, reasonColumn, secondsColumn, messageColumn}
	for _, spare := range []int{messageColumn, secondsColumn, statusColumn} {
		needed := -len(gap)
		for _, i := range columns {
			needed += widths[i] + len(gap)
		}
		if width > 0 && needed > width {
			columns = slices.DeleteFunc(columns, func(i int) bool { return i == spare })
		}
	}
	var text strings.Builder
	for _, row := range rows {
		var cells []string
		for _, i := range columns {
			cells = append(cells, fmt.Sprintf("%-*s", widths[i], row[i]))
		}
		line := []rune(strings.TrimRight(strings.Join(cells, gap), " "))
		if width > 0 && len(line) > width {
			line = append(line[:width-1], '…')
		}
		fmt.Fprintln(&text, string(line))
	}
	return text.String()
}

func tableRow(ctx context.Context, example *examples.Example, result examples.Result) ([]string, error) {
	name := example.Name
	if result.Err() != nil {
		name += " (WRONG)"
	}
	run := result.Run
	if run == nil {
		return []string{name, none, none, none, none}, nil
	}
	row, err := run.Row(ctx)
	if err != nil {
		return nil, err
	}
	reason, message, seconds := "not set", none, none
	history := run.History()
	if pod := history.Last().Pod; pod != nil && examples.HasCondition(pod) {
		c := api.Condition(&pod.Status)
		reason, message = c.Reason, c.Message
	}
	reached, found := history.First(examples.IsTrue)
	if !found {
		reached = result.Reached
	}
	if reached.Pod != nil {
		seconds = fmt.Sprintf("%.1f", reached.Seen.Sub(run.Started).Seconds())
	}
	return []string{name, cmp.Or(row.Status, none), reason, seconds, message}, nil
}
