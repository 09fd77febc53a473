package cause

import (
	"regexp"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// Speaker is the program whose words a phrase matches.
type Speaker string

// The speakers.
const (
	// Kubelet's phrases only say where to look. The API server or the disk gives the proof.
	Kubelet    Speaker = "the kubelet"
	Containerd Speaker = "containerd"
	// CRIO's phrases are from its source, and have not been run.
	CRIO Speaker = "CRI-O"
	// OCIRuntime is runc or crun, under either of those.
	OCIRuntime Speaker = "runc"
	GRPC       Speaker = "gRPC"
	Mount      Speaker = "the mount command"
)

// phrase knows an error by its text. A user's own words can get into that text, so the spec must agree too.
type phrase struct {
	by   Speaker
	step Step
	// is has the fault's flaw, or else its reason.
	is      wording
	pattern *regexp.Regexp
	agrees  agreement
}

// agreement returns what the error is about, if the spec allows it.
type agreement func(match) (Subject, bool)

func says(by Speaker, step Step, flaw flaw, pattern string, agrees agreement) phrase {
	return phrase{by, step, wording{flaw: flaw}, regexp.MustCompile(pattern), agrees}
}

func saysUsual(by Speaker, step Step, reason api.Reason, pattern string, agrees agreement) phrase {
	return phrase{by, step, wording{reason: reason}, regexp.MustCompile(pattern), agrees}
}

func (p phrase) entry() *entry { return entries[p.is] }

var phrases = slices.Concat(volumePhrases, sandboxPhrases, containerPhrases)

// match is a phrase in the error of a site.
type match struct {
	pod  *v1.Pod
	site Site
	// group holds the pattern's groups, from 1.
	group []string
}

func always(match) (Subject, bool) { return Subject{}, true }

func ofText(among []phrase, pod *v1.Pod, site Site, text string, applies func(phrase) bool) (Fault, bool) {
	for _, p := range among {
		if !applies(p) {
			continue
		}
		if group := p.pattern.FindStringSubmatch(text); group != nil {
			if subject, ok := p.agrees(match{pod, site, group}); ok {
				return Fault{Site: site, Step: p.step, Reason: p.entry().reason, Subject: subject, flaw: p.is.flaw}, true
			}
		}
	}
	return Fault{}, false
}

// kind returns that of the sites that take the step, image volumes aside.
func (s Step) kind() Kind {
	switch s {
	case StepMount:
		return KindVolume
	case StepSandbox:
		return KindPod
	}
	return KindContainer
}

// only returns the one item that matches. The error could be about any of several, so then it is the zero value.
func only[T comparable](items []T) (item T, some bool) {
	if len(items) > 0 && !slices.ContainsFunc(items, func(other T) bool { return other != items[0] }) {
		item = items[0]
	}
	return item, len(items) > 0
}

// lastingErrno matches what a file system answers for as long as nobody changes it. A full or failing disk is not among it.
const lastingErrno = `(?:read-only file system|not a directory|permission denied|operation not permitted|file name too long|file exists|too many levels of symbolic links)`

const absentErrno = `no such file or directory`

var lastingText = regexp.MustCompile(lastingErrno + `$`)
