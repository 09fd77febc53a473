package diagnose

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// phrase recognises one error of a stock kubelet, which the patched one has typed or checks for itself.
type phrase struct {
	pattern *regexp.Regexp
	// typed gives the error the type that the patched kubelet would, or else reason and subject give the fault.
	typed   func(err error, match []string, mounts []v1.VolumeMount) error
	reason  api.Reason
	subject func(match []string) cause.Subject
}

// The subPath phrases come first, and repeat nothing of the path: the kubelet
// prints it after expansion, so it may be a value from a Secret.
var phrases = []phrase{
	{pattern: regexp.MustCompile("(?s)^error SubPath `|^unable to provision SubPath `.*must not contain '..'"), typed: func(err error, _ []string, mounts []v1.VolumeMount) error {
		return cause.SubPathOutside(err, onlyMountWith(mounts, "$("))
	}},
	{pattern: regexp.MustCompile(`^missing value for ([^,]+)`), typed: func(err error, m []string, mounts []v1.VolumeMount) error {
		return cause.SubPathVariable(err, onlyMountWith(mounts, "$("+m[1]+")"))
	}},

	{pattern: regexp.MustCompile(`^secrets? "([^"]+)" not found$`), reason: api.ReasonSecretNotFound, subject: object},
	{pattern: regexp.MustCompile(`^configmaps? "([^"]+)" not found$`), reason: api.ReasonConfigMapNotFound, subject: object},
	{pattern: regexp.MustCompile(`^couldn't find key (\S+) in Secret \S+/(\S+)$`), reason: api.ReasonSecretKeyNotFound, subject: keyOfObject},
	{pattern: regexp.MustCompile(`^couldn't find key (\S+) in ConfigMap \S+/(\S+)$`), reason: api.ReasonConfigMapKeyNotFound, subject: keyOfObject},
	{pattern: regexp.MustCompile(`^container (\S+) not found$`), reason: api.ReasonInvalidFieldReference, subject: func(m []string) cause.Subject { return cause.Subject{Name: m[1]} }},

	{pattern: regexp.MustCompile(`^container's runAsUser breaks non-root policy|^container has runAsNonRoot and image will run as root`), typed: func(err error, _ []string, _ []v1.VolumeMount) error {
		return cause.RunAsNonRoot(err, new(int64), "")
	}},
	{pattern: regexp.MustCompile(`^container has runAsNonRoot and image has non-numeric user \((.*?)\)`), typed: func(err error, m []string, _ []v1.VolumeMount) error {
		return cause.RunAsNonRoot(err, nil, m[1])
	}},
	{pattern: regexp.MustCompile(`^container has runAsNonRoot and image has an invalid user(?: id \((-?\d+)\))?`), typed: func(err error, m []string, _ []v1.VolumeMount) error {
		uid, _ := strconv.ParseInt(cmp.Or(m[1], "-1"), 10, 64)
		return cause.RunAsNonRoot(err, &uid, "")
	}},
}

func object(m []string) cause.Subject { return cause.Subject{Object: cause.Object{Name: m[1]}} }

func keyOfObject(m []string) cause.Subject {
	return cause.Subject{Object: cause.Object{Name: m[2]}, Key: m[1]}
}

// onlyMountWith returns no mount if the error could be about several.
func onlyMountWith(mounts []v1.VolumeMount, text string) v1.VolumeMount {
	mounts = slices.DeleteFunc(slices.Clone(mounts), func(m v1.VolumeMount) bool { return !strings.Contains(m.SubPathExpr, text) })
	if len(mounts) != 1 {
		return v1.VolumeMount{}
	}
	return mounts[0]
}

var subPathFailure = regexp.MustCompile(`^failed to (?:create subPath directory|prepare subPath) for volumeMount "([^"]+)"`)

// recognise turns a known error of the kubelet or the runtime into a finding.
// No other text reads as act. The mounts are the site's, if it is a container.
func recognise(pod *v1.Pod, site cause.Site, mounts []v1.VolumeMount, text string) (finding, bool) {
	if m := subPathFailure.FindStringSubmatch(text); m != nil {
		return inferred(api.ProblemStartBlocked, api.ReasonVolumeUnavailable, "%s cannot mount its subPath of volume %q yet", site, m[1]), true
	}
	for _, p := range phrases {
		switch match := p.pattern.FindStringSubmatch(text); {
		case match == nil:
		case p.typed != nil:
			return ofError(pod, site, p.typed(errors.New(text), match, mounts))
		case p.reason == api.ReasonConfigMapNotFound && api.IsInjectedConfigMap(match[1]):
			return starting("the cluster has yet to create ConfigMap %q in the namespace", match[1]), true
		default:
			return ofFault(cause.Fault{Site: site, Reason: p.reason, Subject: p.subject(match)}), true
		}
	}
	return ofError(pod, site, errors.New(text))
}

// ofError asks the patched kubelet's own tables. Each kind of site has one step at which the runtime can refuse it.
func ofError(pod *v1.Pod, site cause.Site, err error) (finding, bool) {
	step := [...]cause.Step{cause.KindPod: cause.StepSandbox, cause.KindVolume: cause.StepMount, cause.KindContainer: cause.StepCreate}[site.Kind]
	fault, known := cause.Recognize(pod, site, step, err)
	if !known {
		return finding{}, false
	}
	return ofFault(fault), true
}

// ofFault has the words that the condition would.
func ofFault(f cause.Fault) finding { return inferred(api.ProblemStartBlocked, f.Reason, "%s", f) }

var passingFault = regexp.MustCompile(`^failed to sync \w+ cache|^object \S+ not registered|^services have not yet been read`)

// startEvent finds an error that is not in the status yet, as while the kubelet
// pulls the next container's image. The container's newest event must be that error.
func (x *Index) startEvent(e *entry, pod *v1.Pod, c container) (finding, bool) {
	for _, event := range x.eventsOf(e) {
		if strings.HasSuffix(event.InvolvedObject.FieldPath, "{"+c.spec.Name+"}") {
			if text, ok := strings.CutPrefix(eventText(event), "Error: "); ok && event.Reason == "Failed" {
				return recognise(pod, c.site(), c.spec.VolumeMounts, text)
			}
			break
		}
	}
	return finding{}, false
}

// startError reads CreateContainerConfigError and its like, which cover both
// configuration errors and passing faults.
func startError(pod *v1.Pod, c container, waiting *v1.ContainerStateWaiting) finding {
	if f, ok := recognise(pod, c.site(), c.spec.VolumeMounts, waiting.Message); ok {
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
