package main

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	codeBlock  = regexp.MustCompile("(?ms)^```.*?^```$")
	headingRow = regexp.MustCompile(`(?m)^(#+) (.+)$`)
	inlineLink = regexp.MustCompile(`\[([^\]]*)\]\(([^)\s]+)\)`)
	notInSlug  = regexp.MustCompile(`[^\pL\pN _-]`)
)

type heading struct {
	level int
	title string
}

func (h heading) anchor() string {
	return "#" + strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(h.title), ""), " ", "-")
}

func headings(page string) (all []heading) {
	for _, found := range headingRow.FindAllStringSubmatch(codeBlock.ReplaceAllString(page, ""), -1) {
		all = append(all, heading{len(found[1]), found[2]})
	}
	return all
}

// chapters returns the second-level sections of those titles, with their headings.
func chapters(page string, titles ...string) (string, error) {
	var text strings.Builder
	for _, title := range titles {
		heading := "\n## " + title + "\n"
		_, rest, found := strings.Cut(page, heading)
		if !found {
			return "", fmt.Errorf("found no heading %q to copy", title)
		}
		body, _, _ := strings.Cut(rest, "\n## ")
		text.WriteString(heading + body)
	}
	return text.String(), nil
}
