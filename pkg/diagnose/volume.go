package diagnose

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

var (
	volumeError   = regexp.MustCompile(`(?s)for volume "([^"]+)" ?:? (.*)`)
	modeMismatch  = regexp.MustCompile(`volume (\S+) has volumeMode (\w+), but is specified in (\w+)`)
	hostPathError = regexp.MustCompile(`^hostPath type check failed[:,] (.+?) is not a (directory|file|socket file|character device|block device)`)
	absentKey     = regexp.MustCompile(`references non-existent (secret|config) key: (\S+)$`)
)

// volumes reads the newest event of each volume. One from before cutoff is
// stale: had the cause remained, a retry would have reported it again.
func volumes(pod *v1.Pod, events []*v1.Event, cutoff time.Time) []finding {
	byVolume := map[string][]finding{}
	for _, event := range events {
		name, findings := volumeEvent(pod, eventText(event))
		if _, seen := byVolume[name]; seen {
			continue
		}
		// A slow attach or mount may report only once, and reads as wait anyway.
		if lastSeen(event).Before(cutoff) {
			findings = slices.DeleteFunc(findings, isConfigError)
		}
		byVolume[name] = findings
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

func volumeEvent(pod *v1.Pod, text string) (name string, findings []finding) {
	if m := modeMismatch.FindStringSubmatch(text); m != nil {
		return m[1], []finding{inferred(api.ProblemStartBlocked, api.ReasonVolumeModeMismatch,
			"volume %q is a %s claim, but is listed under %s", m[1], m[2], m[3])}
	}
	m := volumeError.FindStringSubmatch(text)
	if m == nil {
		return "", []finding{inferred(api.ProblemStartBlocked, api.ReasonVolumeUnavailable, "a volume cannot be mounted yet: %s", rootCause(text))}
	}
	name, cause := m[1], m[2]
	subject := "volume " + strconv.Quote(name)
	if m := hostPathError.FindStringSubmatch(cause); m != nil {
		return name, []finding{inferred(api.ProblemStartBlocked, api.ReasonHostPathUnavailable,
			"%s needs a %s at %q, which the node does not have", subject, m[2], m[1])}
	}
	// Only the volumes that the kubelet fills itself: a driver's error may use the same words.
	if sources := sourcesOf(pod, name); len(sources) > 0 {
		for part := range strings.SplitSeq(strings.Trim(cause, "[]"), ", ") {
			if m := absentKey.FindStringSubmatch(part); m != nil {
				findings = append(findings, missingKey(subject, sources, m[1] == "secret", m[2]))
			} else if f, ok := recognise(subject, part); ok {
				findings = append(findings, f)
			}
		}
	}
	if len(findings) == 0 {
		findings = append(findings, inferred(api.ProblemStartBlocked, api.ReasonVolumeUnavailable, "%s cannot be mounted yet: %s", subject, withoutIDs(cause)))
	}
	return name, findings
}

// sourcesOf gives a Secret, ConfigMap or downward API volume the form of a projected one.
func sourcesOf(pod *v1.Pod, name string) []v1.VolumeProjection {
	i := slices.IndexFunc(pod.Spec.Volumes, func(v v1.Volume) bool { return v.Name == name })
	if i < 0 {
		return nil
	}
	switch v := &pod.Spec.Volumes[i]; {
	case v.Projected != nil:
		return v.Projected.Sources
	case v.Secret != nil:
		return []v1.VolumeProjection{{Secret: &v1.SecretProjection{LocalObjectReference: v1.LocalObjectReference{Name: v.Secret.SecretName}, Items: v.Secret.Items}}}
	case v.ConfigMap != nil:
		return []v1.VolumeProjection{{ConfigMap: &v1.ConfigMapProjection{LocalObjectReference: v.ConfigMap.LocalObjectReference, Items: v.ConfigMap.Items}}}
	case v.DownwardAPI != nil:
		return []v1.VolumeProjection{{DownwardAPI: &v1.DownwardAPIProjection{}}}
	}
	return nil
}

// missingKey takes the object's name from the spec, since the event omits it.
func missingKey(subject string, sources []v1.VolumeProjection, secret bool, key string) finding {
	kind, reason := "ConfigMap", api.ReasonConfigMapKeyNotFound
	if secret {
		kind, reason = "Secret", api.ReasonSecretKeyNotFound
	}
	isKey := func(item v1.KeyToPath) bool { return item.Key == key }
	var names []string
	for _, source := range sources {
		if s := source.Secret; secret && s != nil && slices.ContainsFunc(s.Items, isKey) {
			names = append(names, kind+" "+strconv.Quote(s.Name))
		}
		if c := source.ConfigMap; !secret && c != nil && slices.ContainsFunc(c.Items, isKey) {
			names = append(names, kind+" "+strconv.Quote(c.Name))
		}
	}
	return inferred(api.ProblemStartBlocked, reason, "%s needs key %q of %s, which has no such key",
		subject, key, cmp.Or(strings.Join(names, " or "), "a "+kind))
}
