package main

import (
	"fmt"
	"strings"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/examples"
)

// reasons gives each term a heading of its own, because kubectl why links to it.
func reasons(terms []api.Term, all []*examples.Example) string {
	var text strings.Builder
	text.WriteString("| Reason | Class |\n| --- | --- |\n")
	for _, term := range terms {
		fmt.Fprintf(&text, "| %s | %s |\n", link(term.Reason, ""), term.Class)
	}
	for _, term := range terms {
		var links []string
		if term.Example != "" {
			links = append(links, exampleLink(term.Example))
		}
		for _, example := range all {
			if example.Expect.Why == term.Reason && example.Name != term.Example {
				links = append(links, exampleLink(example.Name))
			}
		}
		fmt.Fprintf(&text, "\n### %s\n\n- Class: %s\n- Cause: %s\n- Fix: %s\n", term.Reason, term.Class, term.Cause, term.Fix)
		if len(links) > 0 {
			fmt.Fprintf(&text, "- Examples: %s\n", strings.Join(links, ", "))
		}
	}
	return text.String()
}

func exampleLink(name string) string {
	return fmt.Sprintf("[%s](../examples/%[1]s/manifest.yaml)", name)
}

func link(reason api.Reason, page string) string {
	if reason == "" {
		return "none"
	}
	return fmt.Sprintf("[%s](%s#%s)", reason, page, strings.ToLower(string(reason)))
}

func index(all []*examples.Example) string {
	const page = "../docs/reasons.md"
	var text strings.Builder
	for _, group := range examples.Groups(all) {
		fmt.Fprintf(&text, "\n### %s\n\n| Example | What happens | FailedToStartup | `kubectl why` |\n| --- | --- | --- | --- |\n", group.Title)
		for _, example := range group.Examples {
			expect := example.Expect
			condition := "not set"
			if expect.FailedToStartup.PullFails {
				condition = "Unknown"
			} else if !expect.FailedToStartup.Never {
				condition = string(expect.FailedToStartup.Reason)
			}
			fmt.Fprintf(&text, "| [%s](%[1]s) | %s | %s | %s |\n", example.Name, expect.Description, condition, link(expect.Why, page))
		}
	}
	return text.String()
}
