// Package phrase knows an error by its text, where it has no type: the CRI carries only
// text, and the kubelet flattens some errors. A user's own words can get into that text, so the spec must agree too.
package phrase

import (
	"regexp"
	"strings"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
)

// Parts of patterns.
var (
	// Absent is what a file system says of a path that does not exist.
	Absent = `no such file or directory`
	// Lasting is what else it says for as long as nobody changes it.
	Lasting = `(?:` + strings.Join(checks.LastingErrnos, "|") + `)`
)

// Match is a pattern's match in the error of a step.
type Match struct {
	startup.Failure
	// Group has the whole match, and then the pattern's groups.
	Group []string
}

// Agreement returns what the error is about, if the spec allows it.
type Agreement func(Match) (startup.Subject, bool)

// Of returns a cause's Recognize.
func Of(agrees Agreement, patterns ...string) func(startup.Failure) (startup.Subject, bool) {
	var compiled []*regexp.Regexp
	for _, pattern := range patterns {
		compiled = append(compiled, regexp.MustCompile(pattern))
	}
	return func(f startup.Failure) (startup.Subject, bool) {
		for _, pattern := range compiled {
			if group := pattern.FindStringSubmatch(f.Err.Error()); group != nil {
				if subject, ok := agrees(Match{f, group}); ok {
					return subject, true
				}
			}
		}
		return startup.Subject{}, false
	}
}

// Item matches an error on its own, or in the list that a projected volume makes of its sources' errors.
func Item(pattern string) string { return `(?:^\[?|, )` + pattern + `(?:\]?$|, )` }

// Always agrees, with no subject.
func Always(Match) (startup.Subject, bool) { return startup.Subject{}, true }

// Name agrees, with the first group as the subject's Name.
func Name(m Match) (startup.Subject, bool) { return startup.Subject{Name: m.Group[1]}, true }

// Value agrees, with the first group as the subject's Value.
func Value(m Match) (startup.Subject, bool) { return startup.Subject{Value: m.Group[1]}, true }
