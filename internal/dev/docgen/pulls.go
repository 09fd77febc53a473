package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

var (
	// outages has the recorded origins that are down or overloaded, whether or not they have the image.
	outages = []string{"refused", "dns", "tok429", "tok503", "e429", "e500", "e503"}
	// saysAbsent is how each runtime's error ends for a tag that does not exist.
	saysAbsent = regexp.MustCompile(`(: not found|manifest unknown)"$`)
)

// outageTable counts the recorded outages in which a runtime answered as it does for a mistyped tag.
func outageTable() (string, error) {
	table := "| Runtime | With no mirror | Behind a mirror | Through a cache that the image names | In all |\n| --- | --- | --- | --- | --- |\n"
	for _, runtime := range []string{"containerd 2.4", "containerd 1.6", "CRI-O 1.37"} {
		rows, err := os.ReadFile(task.Root("internal/infer/testdata/pulls", strings.ToLower(strings.Replace(runtime, " ", "-", 1))+".tsv"))
		if err != nil {
			return "", err
		}
		var direct, mirrored, cached, all share
		for row := range strings.Lines(string(rows)) {
			name, _, _ := strings.Cut(row, "\t")
			origin, mirror, _ := strings.Cut(name, "/")
			if !slices.Contains(outages, origin) {
				continue
			}
			column := &mirrored
			switch mirror {
			case "none":
				column = &direct
			case "named-cache":
				column = &cached
			}
			isTaken := saysAbsent.MatchString(strings.TrimSpace(row))
			column.add(isTaken)
			all.add(isTaken)
		}
		table += fmt.Sprintf("| %s | %s | %s | %s | %s |\n", runtime, direct, mirrored, cached, all)
	}
	return table, nil
}

type share struct{ matching, total int }

func (s *share) add(matches bool) {
	s.total++
	if matches {
		s.matching++
	}
}

func (s share) String() string { return fmt.Sprintf("%d of %d", s.matching, s.total) }
