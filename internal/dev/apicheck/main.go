// Apicheck fails if an exported name of the last release is gone or has changed.
// With -write it adds today's names to the released ones.
//
// The release is a list in the checkout, since a shallow clone has no history to compare with.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

const releasedFile = "hack/released-api.txt"

func main() {
	write := flag.Bool("write", false, "record today's names in "+releasedFile)
	flag.Parse()
	if err := run(context.Background(), *write); err != nil {
		fmt.Fprintln(os.Stderr, "apicheck:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, write bool) error {
	released, err := os.ReadFile(task.Root(releasedFile))
	if err != nil {
		return err
	}
	packages, err := importable(ctx)
	if err != nil {
		return err
	}
	var current []string
	for _, pkg := range packages {
		current = append(current, features(pkg)...)
	}
	if gone := missing(string(released), current); len(gone) > 0 {
		return fmt.Errorf("these were released, so deprecate them and keep them as they were:\n  %s", strings.Join(gone, "\n  "))
	}
	if !write {
		task.Logf("All %d released declarations are unchanged", strings.Count(string(released), "\n"))
		return nil
	}
	slices.Sort(current)
	return task.WriteFile(task.Root(releasedFile), []byte(strings.Join(current, "\n")+"\n"), 0o644)
}

func missing(released string, current []string) (gone []string) {
	for line := range strings.Lines(released) {
		if line = strings.TrimSpace(line); line != "" && !slices.Contains(current, line) {
			gone = append(gone, line)
		}
	}
	return gone
}
