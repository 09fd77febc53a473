package series

import (
	"context"
	"fmt"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
)

// Sizes returns a Markdown table of the lines that the alpha ask, and then each later commit, adds and removes.
func (s *Series) Sizes(ctx context.Context) (string, error) {
	var table strings.Builder
	table.WriteString("| Commits | Step | Lines in existing files | Lines in new files | Lines of tests |\n| --- | --- | --- | --- | --- |\n")
	from, alpha := kubetree.UpstreamTag, len(s.Alpha())
	for i := alpha - 1; i < len(s.Commits); i++ {
		numbers, step := fmt.Sprint(i+1), s.Commits[i].Subject
		if i < alpha {
			numbers, step = "1 to "+numbers, "The alpha ask"
		}
		fmt.Fprintf(&table, "| %s | %s |", numbers, step)
		for _, which := range [][]string{
			{"--diff-filter=MD", "--", ":!*_test.go"}, {"--diff-filter=A", "--", ":!*_test.go"}, {"--", "*_test.go"},
		} {
			lines, files, err := s.Git().Count(ctx, append([]string{from, s.Commits[i].ID}, which...)...)
			if err != nil {
				return "", err
			}
			fmt.Fprintf(&table, " %d in %d |", lines, files)
		}
		table.WriteString("\n")
		from = s.Commits[i].ID
	}
	return table.String(), nil
}
