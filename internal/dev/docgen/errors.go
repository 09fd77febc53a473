package main

import (
	"fmt"
	"strings"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

var stepTitles = map[cause.Step]string{
	cause.StepSpec:    "The spec",
	cause.StepMount:   "Volumes",
	cause.StepSandbox: "The sandbox",
	cause.StepImage:   "Images",
	cause.StepConfig:  "A container's configuration",
	cause.StepCreate:  "Creating a container",
}

var evidenceTitles = map[cause.Evidence]string{
	cause.ByAttempt:     "attempt",
	cause.InSpec:        "spec",
	cause.InObject:      "watch",
	cause.InAPI:         "API",
	cause.InEnvironment: "environment",
	cause.OnHostPath:    "disk",
	cause.UnmadePath:    "disk, attempt",
	cause.InSeccompRoot: "disk",
	cause.ImageAbsence:  "image",
	cause.InImage:       "image",
}

// lastingErrors has a table for each step.
func lastingErrors(all []cause.Lasting) string {
	var text strings.Builder
	run := 0
	for i, e := range all {
		if i == 0 || e.Step != all[i-1].Step {
			fmt.Fprintf(&text, "\n### %s\n\n| The message, after its site | Reason | Class | Evidence | Known by the words of | Example |\n%s|\n", stepTitles[e.Step], strings.Repeat("| --- ", 6))
		}
		example := "unit test"
		if e.Example != "" {
			example = exampleLink(e.Example)
			run++
		}
		fmt.Fprintf(&text, "| %s | %s | %s | %s | %s | %s |\n", e.Sentence, link(e.Reason, "reasons.md"), e.Reason.Class(), evidenceTitles[e.Evidence], speakers(e.Speakers), example)
	}
	return fmt.Sprintf("There are %d, of which %d have an example that runs end to end.\n%s", len(all), run, &text)
}

func speakers(all []cause.Speaker) string {
	var names []string
	for _, speaker := range all {
		if speaker == cause.CRIO {
			speaker += " (not run)"
		}
		names = append(names, string(speaker))
	}
	return strings.Join(names, ", ")
}
