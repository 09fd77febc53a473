package main

import (
	"regexp"
	"strings"
)

var (
	codeBlock  = regexp.MustCompile("(?ms)^```.*?^```$")
	headingRow = regexp.MustCompile(`(?m)^(#+) (.+)$`)
	inlineLink = regexp.MustCompile(`\[([^\]]*)\]\(([^)\s]+)\)`)
	firstTable = regexp.MustCompile(`(?m)(?:^\|.*\n)+`)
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

// chapter returns the second-level section of that title, with its heading.
func chapter(page, title string) string {
	_, rest, _ := strings.Cut(page, "\n## "+title+"\n")
	body, _, _ := strings.Cut(rest, "\n## ")
	return "\n## " + title + "\n" + body
}
