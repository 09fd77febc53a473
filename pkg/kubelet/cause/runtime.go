package cause

import (
	"regexp"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// runtimePhrases are containerd's refusals. The CRI carries no cause but text,
// and a user's own words can get into that text, so the spec must agree too.
var runtimePhrases = []struct {
	step    Step
	phrase  *regexp.Regexp
	explain func(pod *v1.Pod, site Site) (Cause, bool)
}{
	{StepSandbox, regexp.MustCompile(`no runtime for "[^"]+" is configured$`), missingHandler},
	{StepSandbox, regexp.MustCompile(`user group "\d+" is specified without user$`), groupWithoutUser},
	{StepCreate, regexp.MustCompile(`no command specified$`), noCommand},
	{StepCreate, regexp.MustCompile(`cannot load seccomp profile ".*: no such file or directory$`), missingProfile},
}

func ofRuntimeError(pod *v1.Pod, site Site, step Step, err error) (Cause, bool) {
	for _, p := range runtimePhrases {
		if p.step == step && p.phrase.MatchString(err.Error()) {
			return p.explain(pod, site)
		}
	}
	return Cause{}, false
}

func missingHandler(pod *v1.Pod, site Site) (Cause, bool) {
	if pod.Spec.RuntimeClassName == nil {
		return Cause{}, false
	}
	return newCause(site, api.ReasonRuntimeHandlerNotFound,
		"needs RuntimeClass %s, whose handler is not set up on the node", *pod.Spec.RuntimeClassName), true
}

func groupWithoutUser(pod *v1.Pod, site Site) (Cause, bool) {
	if sc := pod.Spec.SecurityContext; sc == nil || sc.RunAsGroup == nil || sc.RunAsUser != nil {
		return Cause{}, false
	}
	return newCause(site, api.ReasonInvalidSecurityContext, "sets runAsGroup without runAsUser, which the node's runtime refuses"), true
}

func noCommand(pod *v1.Pod, site Site) (Cause, bool) {
	c := site.container(pod)
	if c == nil || len(c.Command)+len(c.Args) > 0 {
		return Cause{}, false
	}
	return newCause(site, api.ReasonNoCommandSpecified, "has no command, and image %s has none either", c.Image), true
}

func missingProfile(pod *v1.Pod, site Site) (Cause, bool) {
	var profile *v1.SeccompProfile
	if sc := pod.Spec.SecurityContext; sc != nil {
		profile = sc.SeccompProfile
	}
	if c := site.container(pod); c != nil && c.SecurityContext != nil && c.SecurityContext.SeccompProfile != nil {
		profile = c.SecurityContext.SeccompProfile
	}
	if profile == nil || profile.LocalhostProfile == nil {
		return Cause{}, false
	}
	return newCause(site, api.ReasonSeccompProfileNotFound,
		"needs seccomp profile %s, which does not exist on the node", *profile.LocalhostProfile), true
}
