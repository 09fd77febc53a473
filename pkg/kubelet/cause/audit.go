package cause //series:ours

import (
	"os"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/pkg/api"
)

// Lasting describes one of the errors that set the condition, for the docs.
type Lasting struct {
	Reason api.Reason
	// Step is the first at which it can occur.
	Step Step
	// Sentence has its blanks in capitals.
	Sentence string
	Evidence Evidence
	// Example is a folder of examples/, if a test node can have the error.
	Example string
	// Speakers are those whose words the kubelet knows the error by. With none, it is typed or checked.
	Speakers []Speaker
}

// Audit lists every lasting error, in the order of the steps.
func Audit() []Lasting {
	var all []Lasting
	for _, e := range catalogue {
		l := Lasting{Reason: e.reason, Step: e.step, Sentence: os.Expand(e.sentence, strings.ToUpper), Evidence: e.evidence, Example: examples[e.wording]}
		for _, p := range phrases {
			if p.entry().wording == e.wording && !slices.Contains(l.Speakers, p.by) {
				l.Speakers = append(l.Speakers, p.by)
			}
		}
		all = append(all, l)
	}
	return all
}
