package main

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/examples"
)

//go:embed reasons.yaml
var backgroundFile []byte

// background is what the docs say of a reason beyond its cause and its fix.
type background struct{ Shows, More string }

func readBackgrounds() (all map[api.Reason]background, _ error) {
	if err := yaml.UnmarshalStrict(backgroundFile, &all); err != nil {
		return nil, fmt.Errorf("reasons.yaml: %w", err)
	}
	for _, term := range slices.Concat(api.ConditionTerms(), api.DiagnosisTerms()) {
		if b := all[term.Reason]; b.Shows == "" || b.More == "" {
			return nil, fmt.Errorf("reasons.yaml: %s needs an entry with shows and more", term.Reason)
		}
	}
	return all, nil
}

// reasons gives each term a heading of its own, because kubectl why links to it.
func reasons(terms []api.Term, backgrounds map[api.Reason]background, all []*examples.Example) string {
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
		b := backgrounds[term.Reason]
		fmt.Fprintf(&text, "\n### %s\n\n%s %s\n\n%s\n\n- Fix: %s\n- Class: %s\n", term.Reason, term.Cause, b.Shows, b.More, term.Fix, term.Class)
		if slices.Contains(policy.Reasons, term.Reason) {
			text.WriteString("- [A policy](policy.md) can end a Job for this reason.\n")
		}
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
