package series

import (
	"context"
	"fmt"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
)

// Size counts the lines that some commits add, or change. Comments and blank lines do not count.
type Size struct {
	// Existing and New are lines of code in files that were there before, and in the others.
	Existing, New, Tests int
}

// Code leaves out the tests.
func (s Size) Code() int { return s.Existing + s.New }

// AskSize returns the size of the ask.
func (s *Series) AskSize(ctx context.Context) (Size, error) {
	return s.size(ctx, kubetree.UpstreamTag, last(s.Ask()).ID)
}

func (s *Series) size(ctx context.Context, from, to string) (Size, error) {
	diff, err := s.Git().Lines(ctx, "diff", "--unified=0", "--no-renames", from, to)
	return count(diff), err
}

func count(diff []string) (size Size) {
	var lines *int
	inComment := false
	for _, line := range diff {
		text := strings.TrimSpace(line[1:])
		switch {
		case line == "--- /dev/null":
			lines = &size.New
		case strings.HasPrefix(line, "--- a/"):
			lines = &size.Existing
		case strings.HasPrefix(line, "+++ b/"):
			if strings.HasSuffix(line, "_test.go") {
				lines = &size.Tests
			}
		case line[0] != '+':
		case inComment || text == "/*":
			inComment = text != "*/"
		case text != "" && !strings.HasPrefix(text, "//"):
			*lines++
		}
	}
	return size
}

// Sizes returns a Markdown table of the size of the ask, and then of each later commit.
func (s *Series) Sizes(ctx context.Context) (string, error) {
	var table strings.Builder
	table.WriteString("| Commits | Step | Code | Of that, in existing files | Tests |\n| --- | --- | --- | --- | --- |\n")
	from, ask := kubetree.UpstreamTag, len(s.Ask())
	for i := ask - 1; i < len(s.Commits); i++ {
		numbers, step := fmt.Sprint(i+1), s.Commits[i].Subject
		if i < ask {
			numbers, step = "1 to "+numbers, "The ask"
		}
		size, err := s.size(ctx, from, s.Commits[i].ID)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&table, "| %s | %s | %d | %d | %d |\n", numbers, step, size.Code(), size.Existing, size.Tests)
		from = s.Commits[i].ID
	}
	return table.String(), nil
}
