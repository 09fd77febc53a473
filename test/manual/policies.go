package manual

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// Excerpt is some text, and the file or folder that has it.
type Excerpt struct{ Source, Text string }

// PolicyHead begins every policy file.
const PolicyHead = "apiVersion: controller.podstartup.io/v1alpha1\nkind: JobPolicy\n"

var policyFolders = []string{"config/policy", "config/diagnosis", "charts/podstartup/config/diagnosis"}

// Policies returns every policy that the project ships or shows. A part of one is made into a whole file.
func Policies() (policies []Excerpt, _ error) {
	for _, folder := range policyFolders {
		text, err := os.ReadFile(task.Root(folder, "policy.yaml"))
		if err != nil {
			return nil, err
		}
		policies = append(policies, Excerpt{folder, string(text)})
	}
	pages, err := pages()
	for _, page := range pages {
		for _, block := range Blocks(page.Text) {
			switch text := block.Text; {
			case strings.Contains(text, PolicyHead):
				policies = append(policies, Excerpt{page.Source, text})
			case strings.HasPrefix(text, "- match:"):
				policies = append(policies, Excerpt{page.Source, PolicyHead + "rules:\n" + text})
			case strings.HasPrefix(text, "cluster:") || strings.HasPrefix(text, "budget:"):
				policies = append(policies, Excerpt{page.Source, PolicyHead + text + "rules: [{action: Keep}]"})
			}
		}
	}
	return policies, err
}

// pages returns the README and the docs.
func pages() (pages []Excerpt, _ error) {
	names, err := filepath.Glob(task.Root("docs", "*.md"))
	if err != nil {
		return nil, err
	}
	for _, name := range append(names, task.Root("README.md")) {
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		pages = append(pages, Excerpt{filepath.Base(name), string(text)})
	}
	return pages, nil
}
