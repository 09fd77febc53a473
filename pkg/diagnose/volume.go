package diagnose

import (
	"errors"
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
		claim := pod.Name + "-" + m[1] // That of an ephemeral volume.
		if source := volumeNamed(pod, m[1]).PersistentVolumeClaim; source != nil {
			claim = source.ClaimName
		}
		f, _ := ofError(pod, cause.Volume(m[1]), cause.VolumeMode(errors.New(text), claim, v1.PersistentVolumeMode(m[2])))
		return m[1], []finding{f}
	}
	m := volumeError.FindStringSubmatch(text)
	if m == nil {
		return "", []finding{inferred(api.ProblemStartBlocked, api.ReasonVolumeUnavailable, "a volume cannot be mounted yet: %s", rootCause(text))}
	}
	name, detail := m[1], m[2]
	site := cause.Volume(name)
	if m := hostPathError.FindStringSubmatch(detail); m != nil {
		return name, []finding{ofFault(cause.FailedHostPathCheck(site, m[1], hostPathTypes[m[2]]))}
	}
	// Only the volumes that the kubelet fills itself: a driver's error may use the same words.
	if v := volumeNamed(pod, name); v.Secret != nil || v.ConfigMap != nil || v.Projected != nil || v.DownwardAPI != nil {
		for part := range strings.SplitSeq(strings.Trim(detail, "[]"), ", ") {
			if m := absentKey.FindStringSubmatch(part); m != nil {
				findings = append(findings, missingKey(pod, site, m[1] == "secret", m[2]))
			} else if f, ok := recognise(pod, site, nil, part); ok {
				findings = append(findings, f)
			}
		}
	}
	if len(findings) == 0 {
		findings = append(findings, inferred(api.ProblemStartBlocked, api.ReasonVolumeUnavailable, "%s cannot be mounted yet: %s", site, withoutIDs(detail)))
	}
	return name, findings
}

var hostPathTypes = map[string]v1.HostPathType{
	"directory": v1.HostPathDirectory, "file": v1.HostPathFile, "socket file": v1.HostPathSocket,
	"character device": v1.HostPathCharDev, "block device": v1.HostPathBlockDev,
}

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
	var clauses []string
	for _, f := range faults {
		clauses = append(clauses, f.String())
	}
	return inferred(api.ProblemStartBlocked, reason, "%s", strings.Join(clauses, "; or "))
}
