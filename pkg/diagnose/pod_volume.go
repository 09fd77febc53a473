package diagnose

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/apiobject"
)

// asLastReported follows an error that may have been fixed since, as far as rate-limited events can tell.
const asLastReported = " (as last reported at "

// mountStates has the volumes that events tell of, and whether each still fails.
type mountStates map[startup.Site]bool

// volumes reads the newest event of each volume. One from before cutoff is stale.
func (q *question) volumes(e *entry, pod *v1.Pod, events []*v1.Event, cutoff time.Time) []finding {
	mounts, repeats := mountStates{}, tally(events)
	for _, event := range events {
		if name, _, ok := infer.VolumeError(eventText(event)); ok {
			site := siteOfVolume(pod, name)
			mounts[site] = mounts[site] || !lastSeen(event).Before(cutoff)
		}
	}
	byVolume := map[string][]finding{}
	// The controller says only once that another node has a volume. The kubelet's time-outs then repeat, and say less.
	var held []finding
	if event := newest(events, "FailedAttachVolume"); event != nil {
		volume, detail, _ := infer.VolumeError(eventText(event))
		if pods, ok := infer.AwaitsDetach(detail); ok && !q.wasAttachedSince(e, volume, event) {
			held = []finding{q.awaitsDetach(e, volume, pods).from(firstSeen(event))}
		}
	}
	for _, event := range events {
		for name, findings := range q.volumeEvent(pod, eventText(event), repeats.of(event.Message), mounts) {
			if _, seen := byVolume[name]; seen {
				continue
			}
			// A slow attach or mount may report only once, and reads as wait anyway.
			if lastSeen(event).Before(cutoff) {
				findings = slices.DeleteFunc(findings, needsAction)
			}
			for i := range findings {
				if needsAction(findings[i]) && q.now.Sub(lastSeen(event)) > eventRefill+mountRetry {
					findings[i].Message += asLastReported + lastSeen(event).UTC().Format(time.RFC3339) + ")"
				}
			}
			byVolume[name] = findings
		}
	}
	// Volumes in spec order, then those that events name after their PersistentVolume.
	findings := held
	for i := range pod.Spec.Volumes {
		findings = append(findings, byVolume[pod.Spec.Volumes[i].Name]...)
		delete(byVolume, pod.Spec.Volumes[i].Name)
	}
	for _, name := range slices.Sorted(maps.Keys(byVolume)) {
		findings = append(findings, byVolume[name]...)
	}
	return findings
}

func (q *question) wasAttachedSince(e *entry, volume string, refusal *v1.Event) bool {
	attached := newest(q.eventsOf(e), "SuccessfulAttachVolume")
	if attached == nil || lastSeen(attached).Before(lastSeen(refusal)) {
		return false
	}
	return len(volumeClaims(e.pod())) == 1 || slices.ContainsFunc(q.eventsOf(e), func(event *v1.Event) bool {
		return event.Reason == attached.Reason && strings.Contains(event.Message, strconv.Quote(volume))
	})
}

// volumeEvent returns what one event says of each volume. One that names none has the key "".
func (q *question) volumeEvent(pod *v1.Pod, text string, seen repeats, mounts mountStates) map[string][]finding {
	if lookup, ok := infer.LookupErrors(text); ok {
		return q.lookupEvent(pod, lookup.Unmounted, lookup.Failed, lookup.Errors, seen)
	}
	name, detail, ok := infer.VolumeError(text)
	if !ok {
		return map[string][]finding{"": {unmounted("a volume", text, seen)}}
	}
	site := siteOfVolume(pod, name)
	parts := []string{detail}
	source := site.Volume(startup.Index(pod))
	if source.Projected != nil {
		parts = infer.SourceErrors(detail)
	}
	var findings []finding
	for _, part := range parts {
		// A driver's error may use the same words.
		if cause, key, ok := infer.AbsentKey(part); ok && checks.IsFilled(source) {
			if f, missing := missingKey(pod, site, cause, key, seen, mounts); missing {
				findings = append(findings, f.attemptedAt(seen))
			}
		} else if f, ok := recognise(pod, site, part, seen, mounts); ok {
			findings = append(findings, f)
		}
	}
	if len(findings) == 0 {
		findings = append(findings, unmounted(site.String(), detail, seen))
	}
	return map[string][]finding{site.Name: findings}
}

// lookupEvent pairs errors, which do not all name their volume, with the volumes that they fit.
func (q *question) lookupEvent(pod *v1.Pod, waiting, failed []string, errs string, seen repeats) map[string][]finding {
	byVolume := map[string][]finding{}
	if len(failed) > 0 {
		waiting = failed
	}
	for _, name := range waiting {
		for text := range strings.SplitSeq(errs, "; ") {
			f, known := recognise(pod, startup.VolumeSite(name), text, seen, nil)
			// The kubelet's words are the same for a claim that is lost and one that is yet to be bound.
			if claim := f.fault.Name; f.fault.Cause == apiobject.ClaimLost && !q.isLost(pod.Namespace, claim) {
				var ok bool
				if f, ok = q.unboundClaim(pod, claim); !ok || !needsAction(f) {
					f = inferred(api.ProblemStartBlocked, api.ReasonClaimUnbound, "%s uses claim %q, which is not bound", startup.VolumeSite(name), claim).repeated(seen)
				}
				f.Problem = api.ProblemStartBlocked
			}
			if known {
				byVolume[name] = []finding{f}
				break
			}
		}
	}
	for _, name := range failed {
		if byVolume[name] == nil {
			byVolume[name] = []finding{unmounted(startup.VolumeSite(name).String(), errs, seen)}
		}
	}
	if len(byVolume) == 0 {
		byVolume[""] = []finding{unmounted("a volume", errs, seen)}
	}
	return byVolume
}

func (q *question) isLost(namespace, claim string) bool {
	events := q.eventsOf(&entry{ref: newRef(volumeClaimKind, namespace, claim)})
	return newest(events, "ClaimLost") != nil || newest(events, "ClaimMisbound") != nil
}

func unmounted(what, detail string, seen repeats) finding {
	switch says := infer.MountError(detail); {
	case seen.count > 1 && infer.IsMountRefused(detail):
		return inferred(api.ProblemStartBlocked, api.ReasonMountRefused, "%s cannot be mounted as it is: %s", what, says).attemptedAt(seen)
	case storageStaysRefused(detail, seen):
		return inferred(api.ProblemStartBlocked, api.ReasonMountRefused, "%s fails in the same way at each try: %s", what, says).repeated(seen).
			advised("Correct what the message names: the volume's source or credentials, its server's settings, or its driver on the node.")
	default:
		return inferred(api.ProblemStartBlocked, api.ReasonVolumeUnavailable, "%s cannot be mounted yet: %s", what, says).repeated(seen)
	}
}

// siteOfVolume takes a PersistentVolume's name for the pod's claim, if it has only one.
func siteOfVolume(pod *v1.Pod, name string) startup.Site {
	claims := slices.DeleteFunc(slices.Clone(pod.Spec.Volumes), func(v v1.Volume) bool { return v.PersistentVolumeClaim == nil && v.Ephemeral == nil })
	if len(claims) == 1 && !startup.Index(pod).HasVolume(startup.VolumeSite(name)) {
		name = claims[0].Name
	}
	return startup.VolumeSite(name)
}

// missingKey takes the object's name from the spec, since the event omits it.
func missingKey(pod *v1.Pod, site startup.Site, cause *startup.Cause, key string, seen repeats, mounts mountStates) (finding, bool) {
	faults := slices.DeleteFunc(startup.Suspected([]*startup.Cause{cause}, startup.Index(pod), site, startup.StepMount), func(f startup.Fault) bool { return f.Key != key })
	if len(faults) == 0 {
		return inferred(api.ProblemStartBlocked, api.Reason(cause.Reason), "%s needs key %q, which its source lacks", site, key), true
	}
	f := ofFault(faults[0])
	for _, other := range faults[1:] {
		f.Message += "; or " + other.String()
	}
	return f, !mayBeProvided(pod, faults[0], seen, mounts)
}
