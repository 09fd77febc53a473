package diagnose

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

var (
	volumeError = regexp.MustCompile(`(?s)for volume "([^"]+)" ?:? (.*)`)
	// lookupErrors are those of the volumes that the kubelet could not even resolve. Older kubelets do not list those.
	lookupErrors = regexp.MustCompile(`(?s)^Unable to attach or mount volumes: unmounted volumes=\[([^\]]*)\], unattached volumes=\[[^\]]*\](?:, failed to process volumes=\[([^\]]*)\])?: (.*)`)
	absentKey    = regexp.MustCompile(`references non-existent (secret|config) key: (\S+)$`)
	unboundClaim = regexp.MustCompile(`^error processing PVC \S+/(\S+): PVC is not bound$`)
)

// volumes reads the newest event of each volume. One from before cutoff is
// stale: had the cause remained, a retry would have reported it again.
func (x *Index) volumes(pod *v1.Pod, events []*v1.Event, cutoff time.Time) []finding {
	byVolume := map[string][]finding{}
	for _, event := range events {
		for name, findings := range x.volumeEvent(pod, eventText(event), repeatsOf(events, event.Message)) {
			if _, seen := byVolume[name]; seen {
				continue
			}
			// A slow attach or mount may report only once, and reads as wait anyway.
			if lastSeen(event).Before(cutoff) {
				findings = slices.DeleteFunc(findings, isConfigError)
			}
			byVolume[name] = findings
		}
	}
	// A driver such as secrets-store makes Secrets once its own volume is mounted.
	if slices.ContainsFunc(pod.Spec.Volumes, func(v v1.Volume) bool {
		return v.CSI != nil && slices.ContainsFunc(byVolume[v.Name], func(f finding) bool { return !f.seen.last.Before(cutoff) })
	}) {
		for name, findings := range byVolume {
			if volume := volumeNamed(pod, name); volume.Secret != nil || volume.Projected != nil {
				byVolume[name] = slices.DeleteFunc(findings, func(f finding) bool { return f.needs.Kind == "Secret" })
			}
		}
	}
	// Volumes in spec order, then those that events name after their PersistentVolume.
	var findings []finding
	for i := range pod.Spec.Volumes {
		findings = append(findings, byVolume[pod.Spec.Volumes[i].Name]...)
		delete(byVolume, pod.Spec.Volumes[i].Name)
	}
	for _, name := range slices.Sorted(maps.Keys(byVolume)) {
		findings = append(findings, byVolume[name]...)
	}
	return findings
}

// volumeEvent returns what one event says of each volume. One that names none has the key "".
func (x *Index) volumeEvent(pod *v1.Pod, text string, seen repeats) map[string][]finding {
	if m := lookupErrors.FindStringSubmatch(text); m != nil {
		return x.lookupEvent(pod, strings.Fields(m[1]), strings.Fields(m[2]), m[3], seen)
	}
	m := volumeError.FindStringSubmatch(text)
	if m == nil {
		return map[string][]finding{"": {unmounted("a volume", text, seen)}}
	}
	site, detail := siteOfVolume(pod, m[1]), m[2]
	parts := []string{detail}
	if volumeNamed(pod, site.Name).Projected != nil && strings.HasPrefix(detail, "[") {
		parts = strings.Split(strings.Trim(detail, "[]"), ", ")
	}
	var findings []finding
	for _, part := range parts {
		// A driver's error may use the same words.
		if m := absentKey.FindStringSubmatch(part); m != nil && hasKeys(volumeNamed(pod, site.Name)) {
			findings = append(findings, missingKey(pod, site, m[1] == "secret", m[2]).attemptedAt(seen))
		} else if f, ok := recognise(pod, site, part, seen); ok {
			findings = append(findings, f)
		}
	}
	if len(findings) == 0 {
		findings = append(findings, unmounted(site.String(), detail, seen))
	}
	return map[string][]finding{site.Name: findings}
}

// lookupEvent pairs errors, which do not all name their volume, with the volumes that they fit.
func (x *Index) lookupEvent(pod *v1.Pod, waiting, failed []string, errs string, seen repeats) map[string][]finding {
	byVolume := map[string][]finding{}
	if len(failed) > 0 {
		waiting = failed
	}
	for _, name := range waiting {
		for text := range strings.SplitSeq(errs, "; ") {
			f, known := recognise(pod, cause.Volume(name), text, seen)
			// The kubelet's words are the same for a claim that is lost and one that is yet to be bound.
			if m := unboundClaim.FindStringSubmatch(text); known && m != nil && !x.isLost(pod.Namespace, m[1]) {
				f = inferred(api.ProblemStartBlocked, api.ReasonClaimUnbound, "%s uses claim %q, which is not bound", cause.Volume(name), m[1]).repeated(seen)
			}
			if known {
				byVolume[name] = []finding{f}
				break
			}
		}
	}
	for _, name := range failed {
		if byVolume[name] == nil {
			byVolume[name] = []finding{unmounted(cause.Volume(name).String(), errs, seen)}
		}
	}
	if len(byVolume) == 0 {
		byVolume[""] = []finding{unmounted("a volume", errs, seen)}
	}
	return byVolume
}

func (x *Index) isLost(namespace, claim string) bool {
	events := x.events[newRef(volumeClaimKind, namespace, claim)]
	return newest(events, "ClaimLost") != nil || newest(events, "ClaimMisbound") != nil
}

func unmounted(what, detail string, seen repeats) finding {
	return inferred(api.ProblemStartBlocked, api.ReasonVolumeUnavailable, "%s cannot be mounted yet: %s", what, withoutIDs(detail)).repeated(seen)
}

// siteOfVolume takes a PersistentVolume's name for the pod's claim, if it has only one.
func siteOfVolume(pod *v1.Pod, name string) cause.Site {
	claims := slices.DeleteFunc(slices.Clone(pod.Spec.Volumes), func(v v1.Volume) bool { return v.PersistentVolumeClaim == nil && v.Ephemeral == nil })
	if len(claims) == 1 && !cause.Volume(name).In(pod) {
		name = claims[0].Name
	}
	return cause.Volume(name)
}

func hasKeys(v v1.Volume) bool { return v.Secret != nil || v.ConfigMap != nil || v.Projected != nil }

func volumeNamed(pod *v1.Pod, name string) v1.Volume {
	if i := slices.IndexFunc(pod.Spec.Volumes, func(v v1.Volume) bool { return v.Name == name }); i >= 0 {
		return pod.Spec.Volumes[i]
	}
	return v1.Volume{}
}

// missingKey takes the object's name from the spec, since the event omits it.
func missingKey(pod *v1.Pod, site cause.Site, secret bool, key string) finding {
	reason := api.ReasonConfigMapKeyNotFound
	if secret {
		reason = api.ReasonSecretKeyNotFound
	}
	faults := slices.DeleteFunc(cause.References(pod, site), func(f cause.Fault) bool { return f.Reason != reason || f.Key != key })
	if len(faults) == 0 {
		return inferred(api.ProblemStartBlocked, reason, "%s needs key %q, which its source lacks", site, key)
	}
	f := ofFault(faults[0])
	for _, other := range faults[1:] {
		f.Message += "; or " + other.String()
	}
	return f
}
