package cause

import (
	"regexp"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// runtimePhrases are containerd's refusals. The CRI carries no cause but text,
// and a user's own words can get into that text, so the spec must agree too.
// A phrase's group, if it has one, is the fault's Value.
var runtimePhrases = []struct {
	step   Step
	reason api.Reason
	phrase *regexp.Regexp
}{
	{StepSandbox, api.ReasonRuntimeHandlerNotFound, regexp.MustCompile(`no runtime for "([^"]+)" is configured$`)},
	{StepSandbox, api.ReasonInvalidSecurityContext, regexp.MustCompile(`user group "\d+" is specified without user$`)},
	{StepCreate, api.ReasonNoCommandSpecified, regexp.MustCompile(`no command specified$`)},
	{StepCreate, api.ReasonSeccompProfileNotFound, regexp.MustCompile(`cannot load seccomp profile ".*: no such file or directory$`)},
}

func ofRuntimeError(pod *v1.Pod, site Site, step Step, err error) (Fault, bool) {
	for _, p := range runtimePhrases {
		if p.step != step {
			continue
		}
		if match := p.phrase.FindStringSubmatch(err.Error()); match != nil {
			f, possible := Suspect(pod, site, p.reason)
			if possible && len(match) > 1 {
				f.Value = match[1]
			}
			return f, possible
		}
	}
	return Fault{}, false
}
