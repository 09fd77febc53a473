// Package manual reads the commands and manifests out of a page of the docs, so that tests can run them.
//
//   - An sh block has commands that must succeed.
//   - A console block has commands after "$ ", each followed by lines that it must print.
//   - A yaml block whose first line is a comment with a file's name is that file.
package manual

import (
	"regexp"
	"strings"
)

// Step is a command, or a file to write.
type Step struct {
	Command string
	// Output is what the page shows that it prints. That state may take time to come.
	Output []string

	File, Content string
}

// Block is a fenced block of code.
type Block struct{ Language, Text string }

var (
	fenced   = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")
	fileName = regexp.MustCompile(`^# (\S+\.yaml)\n`)
)

// Blocks returns those of a page that name their language.
func Blocks(page string) (blocks []Block) {
	for _, found := range fenced.FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, Block{found[1], found[2]})
	}
	return blocks
}

// Steps returns what a reader of the page would do, in order.
func Steps(page string) (steps []Step) {
	for _, block := range Blocks(page) {
		if name := fileName.FindStringSubmatch(block.Text); name != nil && block.Language == "yaml" {
			steps = append(steps, Step{File: name[1], Content: block.Text})
		}
		for line := range strings.Lines(strings.ReplaceAll(block.Text, "\\\n", "")) {
			line = strings.TrimSpace(line)
			command, prompted := strings.CutPrefix(line, "$ ")
			switch {
			case line == "":
			case block.Language == "sh":
				steps = append(steps, Step{Command: line})
			case block.Language == "console" && prompted:
				steps = append(steps, Step{Command: command})
			case block.Language == "console":
				last := &steps[len(steps)-1]
				last.Output = append(last.Output, line)
			}
		}
	}
	return steps
}

// varying is what differs from run to run: the generated parts of names, which have no vowels, times, and durations.
var varying = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:]{8}Z|(-[b-df-hj-np-tv-z2-9]{5,10})+\b|\b(\d+[hms])+\b`)

func steady(text string) string {
	return strings.Join(strings.Fields(varying.ReplaceAllString(text, "*")), " ")
}

// Missing returns the lines that the page shows, and the output lacks.
func (s Step) Missing(output string) (lines []string) {
	for _, line := range s.Output {
		if !strings.Contains(steady(output), steady(line)) {
			lines = append(lines, line)
		}
	}
	return lines
}
