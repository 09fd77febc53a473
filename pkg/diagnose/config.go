package diagnose

import (
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// phrase recognises one error of a stock kubelet or of the runtime. No text
// outside a phrase reads as act.
type phrase struct {
	pattern *regexp.Regexp
	reason  api.Reason
	// says follows the container's name, and may refer to the pattern's groups.
	says string
}

// The subPath phrases come first, and repeat nothing of the path: the kubelet
// prints it after expansion, so it may be a value from a Secret.
var phrases = []phrase{
	{regexp.MustCompile("^error SubPath `"), api.ReasonInvalidSubPath, "has a subPathExpr that gives an absolute path"},
	{regexp.MustCompile("(?s)^unable to provision SubPath `.*must not contain '..'"), api.ReasonInvalidSubPath, "has a subPathExpr that leads outside its volume"},
	{regexp.MustCompile(`^missing value for (.+)$`), api.ReasonInvalidSubPath, `has a subPathExpr that uses "$1", which is undefined or empty`},

	{regexp.MustCompile(`^failed to (?:create subPath directory|prepare subPath) for volumeMount "([^"]+)"`), api.ReasonVolumeUnavailable, `cannot mount its subPath of volume "$1" yet`},

	{regexp.MustCompile(`^secrets? "([^"]+)" not found$`), api.ReasonSecretNotFound, `needs Secret "$1", which does not exist`},
	{regexp.MustCompile(`^configmaps? "([^"]+)" not found$`), api.ReasonConfigMapNotFound, `needs ConfigMap "$1", which does not exist`},
	{regexp.MustCompile(`^couldn't find key (\S+) in Secret \S+/(\S+)$`), api.ReasonSecretKeyNotFound, `needs key "$1" of Secret "$2", which has no such key`},
	{regexp.MustCompile(`^couldn't find key (\S+) in ConfigMap \S+/(\S+)$`), api.ReasonConfigMapKeyNotFound, `needs key "$1" of ConfigMap "$2", which has no such key`},
	{regexp.MustCompile(`^container (\S+) not found$`), api.ReasonInvalidFieldReference, `refers to container "$1", which the pod does not have`},

	{regexp.MustCompile(`^container's runAsUser breaks non-root policy`), api.ReasonInvalidSecurityContext, "has runAsNonRoot, but runAsUser is 0"},
	{regexp.MustCompile(`^container has runAsNonRoot and image will run as root`), api.ReasonInvalidSecurityContext, "has runAsNonRoot, but its image runs as root"},
	{regexp.MustCompile(`^container has runAsNonRoot and image has non-numeric user \((.*?)\)`), api.ReasonInvalidSecurityContext, `has runAsNonRoot, but its image's user "$1" is not a number`},
	{regexp.MustCompile(`^container has runAsNonRoot and image has an invalid user`), api.ReasonInvalidSecurityContext, "has runAsNonRoot, but its image's user is not valid"},
	{regexp.MustCompile(`user group "[^"]*" is specified without user`), api.ReasonInvalidSecurityContext, "sets runAsGroup without runAsUser"},

	{regexp.MustCompile(`cannot load seccomp profile "([^"]+)".*no such file or directory`), api.ReasonSeccompProfileNotFound, `needs seccomp profile "$1", which is not on the node`},
	{regexp.MustCompile(`no command specified$`), api.ReasonNoCommandSpecified, "has no command, and its image has none either"},
	{regexp.MustCompile(`no runtime for "([^"]+)" is configured`), api.ReasonRuntimeHandlerNotFound, `needs runtime handler "$1", which the node does not have`},
}

// recognise turns a known error into a finding about the subject, such as `container "main"`.
func recognise(subject, text string) (finding, bool) {
	for _, p := range phrases {
		match := p.pattern.FindStringSubmatchIndex(text)
		if match == nil {
			continue
		}
		if p.reason == api.ReasonConfigMapNotFound {
			if name := text[match[2]:match[3]]; api.IsInjectedConfigMap(name) {
				return starting("the cluster has yet to create ConfigMap %q in the namespace", name), true
			}
		}
		return inferred(api.ProblemStartBlocked, p.reason, "%s %s", subject, p.pattern.ExpandString(nil, p.says, text, match)), true
	}
	return finding{}, false
}

var passingFault = regexp.MustCompile(`^failed to sync \w+ cache|^object \S+ not registered|^services have not yet been read`)

// startEvent finds an error that is not in the status yet, as while the kubelet
// pulls the next container's image. The container's newest event must be that error.
func (x *Index) startEvent(e *entry, c container) (finding, bool) {
	for _, event := range x.eventsOf(e) {
		if strings.HasSuffix(event.InvolvedObject.FieldPath, "{"+c.spec.Name+"}") {
			if text, ok := strings.CutPrefix(eventText(event), "Error: "); ok && event.Reason == "Failed" {
				return recognise(c.String(), text)
			}
			break
		}
	}
	return finding{}, false
}

// startError reads CreateContainerConfigError and its like, which cover both
// configuration errors and passing faults.
func startError(c container, waiting *v1.ContainerStateWaiting) finding {
	if f, ok := recognise(c.String(), waiting.Message); ok {
		return f
	}
	if m := passingFault.FindString(waiting.Message); m != "" {
		return inferred(api.ProblemStartBlocked, api.ReasonStillStarting, "%s is waiting for its node to try again: %s", c, m)
	}
	detail := withoutIDs(waiting.Message)
	if detail == "" || usesSubPathExpr(c.spec) {
		detail = waiting.Reason // Any error about the mount may hold the expanded path.
	}
	return inferred(api.ProblemStartBlocked, "", "%s cannot start yet: %s", c, detail)
}

func usesSubPathExpr(c *v1.Container) bool {
	return slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool { return m.SubPathExpr != "" })
}
