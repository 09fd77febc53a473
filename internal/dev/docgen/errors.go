package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/test/examples"
)

var stepNames = map[startup.Step]string{
	startup.StepSpec: "spec", startup.StepMount: "mount", startup.StepSandbox: "sandbox",
	startup.StepImage: "image", startup.StepConfig: "config", startup.StepCreate: "create",
}

// exampleOf returns the example that has the cause's sentence, or nil.
func exampleOf(c *startup.Cause, all []*examples.Example) *examples.Example {
	if i := slices.IndexFunc(all, func(e *examples.Example) bool { return e.Expect.FailedToStartup.Sentence == c.Sentence }); i >= 0 {
		return all[i]
	}
	return nil
}

// lastingErrors has a table for each layer.
func lastingErrors(all []*examples.Example) string {
	var text strings.Builder
	// One error may be known in two ways.
	listed, run := map[string]bool{}, 0
	for _, layer := range examples.Layers {
		fmt.Fprintf(&text, "\n### %s\n\n| The message, after its site | Reason | Class | Step | Example |\n%s|\n", layer.Title, strings.Repeat("| --- ", 5))
		for _, c := range slices.SortedStableFunc(slices.Values(layer.Causes), func(a, b *startup.Cause) int { return int(a.Steps[0] - b.Steps[0]) }) {
			example, reason := "unit test", api.Reason(c.Reason)
			if e := exampleOf(c, all); e != nil {
				if example = exampleLink(e.Name); !listed[c.Sentence] {
					run++
				}
			}
			listed[c.Sentence] = true
			var steps []string
			for _, step := range c.Steps {
				steps = append(steps, stepNames[step])
			}
			fmt.Fprintf(&text, "| %s | %s | %s | %s | %s |\n", os.Expand(c.Sentence, strings.ToUpper), link(reason, "reasons.md"), reason.Class(), strings.Join(steps, ", "), example)
		}
	}
	return fmt.Sprintf("There are %d, of which %d have an example that runs end to end.\n%s", len(listed), run, &text)
}
