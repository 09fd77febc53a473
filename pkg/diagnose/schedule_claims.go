package diagnose

import (
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// volumeClaims returns the names of the pod's PersistentVolumeClaims.
func volumeClaims(pod *v1.Pod) (names []string) {
	for i := range pod.Spec.Volumes {
		if v := &pod.Spec.Volumes[i]; v.PersistentVolumeClaim != nil {
			names = append(names, v.PersistentVolumeClaim.ClaimName)
		} else if v.Ephemeral != nil {
			names = append(names, pod.Name+"-"+v.Name)
		}
	}
	return names
}

// isRemade reports whether a controller makes that claim again for the pod, once the one of its predecessor has gone.
func isRemade(pod *v1.Pod, claim string) bool {
	owner, _ := ownerOf(pod)
	return groupKind(owner.APIVersion, owner.Kind) == statefulSetKind && strings.HasSuffix(claim, "-"+pod.Name) || isEphemeral(pod, claim)
}

func isEphemeral(pod *v1.Pod, claim string) bool {
	return slices.ContainsFunc(pod.Spec.Volumes, func(v v1.Volume) bool { return v.Ephemeral != nil && pod.Name+"-"+v.Name == claim })
}

// foreignClaim is for an ephemeral volume whose claim exists, and is not this pod's.
func (q *question) foreignClaim(pod *v1.Pod, name string, f finding) finding {
	claim, absent := q.lookUp(volumeClaimKind, pod.Namespace, name)
	// With no claim to look at, only a StatefulSet is known to use a pod's name again.
	owner, _ := ownerOf(pod)
	passes := absent || owner.Kind == statefulSetKind.Kind
	if claim != nil {
		owner, _ = ownerOf(claim)
		passes = claim.GetDeletionTimestamp() != nil || owner.Kind == podKind.Kind && owner.Name == pod.Name
	}
	if passes {
		return awaitsOldClaim(name)
	}
	if !q.canRead(volumeClaimKind) {
		return f.unsure("the claim")
	}
	return f
}

func awaitsOldClaim(name string) finding {
	return inferred(api.ProblemScheduling, api.ReasonClaimUnbound, "the pod is waiting for claim %q to be made again, once that of its predecessor has gone", name)
}

func (q *question) unboundClaims(pod *v1.Pod) (findings []finding) {
	for _, name := range volumeClaims(pod) {
		if f, ok := q.unboundClaim(pod, name); ok {
			findings = append(findings, f)
		}
	}
	return findings
}

// claimOnNode is a claim, as a pod sees it that has a node or has none.
type claimOnNode struct {
	claim   Ref
	hasNode bool
}

type claimState struct {
	finding
	isUnbound bool
}

func (q *question) unboundClaim(pod *v1.Pod, name string) (finding, bool) {
	state := remembered(&q.memory.claims, claimOnNode{newRef(volumeClaimKind, pod.Namespace, name), pod.Spec.NodeName != ""}, func() claimState {
		f, isUnbound := q.readClaim(pod, name)
		return claimState{f, isUnbound}
	})
	return state.finding, state.isUnbound
}

// readClaim reads a claim and its events. The volume controller repeats those while the claim is unbound.
func (q *question) readClaim(pod *v1.Pod, name string) (finding, bool) {
	never := func(fix, format string, args ...any) (finding, bool) {
		f := inferred(api.ProblemScheduling, api.ReasonClaimUnbindable, "claim %q %s", name, fmt.Sprintf(format, args...))
		if f.Fix = fix; !q.canRead(volumeClaimKind) {
			f = f.unsure("the claim")
		}
		return f, true
	}
	obj, _ := q.lookUp(volumeClaimKind, pod.Namespace, name)
	byClaim := byObject(q.eventsOf(&entry{ref: newRef(volumeClaimKind, pod.Namespace, name), object: obj}))
	claim, known := obj.(*v1.PersistentVolumeClaim)
	nearest := func() string {
		if !known {
			return ""
		}
		return q.nearestVolume(claim)
	}
	if known && claim.Status.Phase == v1.ClaimBound {
		return finding{}, false
	} else if known && claim.Spec.VolumeName != "" {
		if _, absent := q.lookUp(volumeKind, "", claim.Spec.VolumeName); absent {
			return never("Create that PersistentVolume, or make the claim again with another volumeName.", "names PersistentVolume %q, which does not exist", claim.Spec.VolumeName)
		}
	}
	if len(byClaim) == 0 {
		return finding{}, false
	}
	takenUp := newest(byClaim[0], "Provisioning") != nil
	events := slices.DeleteFunc(byClaim[0], func(event *v1.Event) bool { return q.now.Sub(lastSeen(event)) > eventRefill+mountRetry })
	if len(events) == 0 || newest(events, "ProvisioningSucceeded") != nil {
		return finding{}, false
	}
	// A provisioner's error alternates with the controller's note that it waits for that.
	event := events[0]
	if failed := newest(events, "ProvisioningFailed"); failed != nil {
		if _, lacksClass := infer.AbsentStorageClass(failed.Message); !lacksClass {
			event = failed
		}
	}
	text := infer.WithoutIDs(eventText(event))
	class, lacksClass := infer.AbsentStorageClass(text)
	provisioner, awaited := infer.AwaitedProvisioner(text)
	switch {
	case lacksClass:
		return inferred(api.ProblemScheduling, api.ReasonStorageClassNotFound, "claim %q needs StorageClass %q, which does not exist%s", name, class, nearest()), true
	case infer.HasNoStorageClass(text):
		return never("Make the claim again with a storageClassName, or create a PersistentVolume that fits it.", "has no storage class, so nothing provisions it, and no PersistentVolume fits it%s", nearest())
	case event.Reason == "VolumeMismatch" || infer.IsVolumeTaken(text):
		return never("Make the claim again to fit that PersistentVolume, or with another volumeName.", "cannot have the PersistentVolume that it names: %s", text)
	case event.Reason == "ProvisioningFailed" && infer.IsProvisioningRefused(eventText(event)):
		return never("Make the claim again as its StorageClass allows, or with another, or create a PersistentVolume that fits it.", "cannot be provisioned by its storage class: %s%s", text, nearest())
	case event.Reason == "ProvisioningFailed" && storageStaysRefused(eventText(event), repeatsOf(byClaim[0], event.Message)):
		return never("Correct what the message names: the StorageClass's parameters, or the provisioner's permissions or limits.", "fails to be provisioned in the same way at each try: %s", text)
	case event.Reason == "WaitForFirstConsumer" && pod.Spec.NodeName != "":
		return never("Use a nodeSelector in place of nodeName.", "is bound only once the scheduler picks a node, and the pod's nodeName skips the scheduler")
	case awaited && !takenUp && q.isOverdue(firstSeen(event)) && !q.mayBeInstalled(provisioner):
		return never("Install that provisioner, or make the claim again with another storageClassName.", "needs provisioner %q of its storage class, of which there is no sign", provisioner)
	case awaited:
		return inferred(api.ProblemScheduling, api.ReasonClaimUnbound, "claim %q is waiting for provisioner %q to make its volume", name, provisioner), true
	}
	f := inferred(api.ProblemScheduling, api.ReasonClaimUnbound, "claim %q is not bound: %s", name, text).failingFor(repeatsOf(events, event.Message).span)
	return f, event.Type == v1.EventTypeWarning || event.Reason == "FailedBinding"
}

// mayBeInstalled reports whether a silent provisioner may only be restarting. A CSI driver's name has no slash.
func (q *question) mayBeInstalled(provisioner string) bool {
	if strings.Contains(provisioner, "/") {
		return false
	}
	driver, _ := q.lookUp(driverKind, "", provisioner)
	return driver != nil || !q.canRead(driverKind)
}

// unmadeClaim is for a claim that a controller cannot make from the pod's template for it.
func (q *question) unmadeClaim(e *entry, pod *v1.Pod, scheduler infer.Scheduler) (finding, bool) {
	events := q.eventsOf(e)
	if event := newest(events, "FailedBinding"); event != nil && scheduler.UnmadeClaim() {
		return q.refused(e, refusal{text: eventText(event)}), true
	}
	for _, claim := range pod.Spec.ResourceClaims {
		if claim.ResourceClaimTemplateName == nil || hasClaimStatus(pod, claim.Name) {
			continue
		}
		for _, event := range events {
			text, ok := infer.ClaimError(eventText(event), claim.Name)
			if template, absent := infer.AbsentClaimTemplate(text); ok && absent {
				return inferred(api.ProblemScheduling, api.ReasonClaimTemplateNotFound, "the pod needs ResourceClaimTemplate %q, which does not exist", template), true
			} else if ok {
				return q.refused(e, refusal{text: text}), true
			}
		}
		return q.awaiting(e.created(), api.ProblemScheduling, "the pod is waiting for a claim to be made from ResourceClaimTemplate %q", *claim.ResourceClaimTemplateName), true
	}
	return finding{}, false
}

func hasClaimStatus(pod *v1.Pod, name string) bool {
	return slices.ContainsFunc(pod.Status.ResourceClaimStatuses, func(s v1.PodResourceClaimStatus) bool { return s.Name == name })
}

// absentDeviceClaim is for a pod of which the scheduler says nothing, as it does until all the pod's ResourceClaims exist.
func (q *question) absentDeviceClaim(pod *v1.Pod) (finding, bool) {
	var unknown []string
	for _, claim := range pod.Spec.ResourceClaims {
		if name := claim.ResourceClaimName; name != nil {
			if obj, absent := q.lookUp(deviceClaimKind, pod.Namespace, *name); absent {
				return missingDeviceClaim(*name), true
			} else if obj == nil {
				unknown = append(unknown, *name)
			}
		}
	}
	return inferred(api.ProblemScheduling, api.ReasonAwaitingComponent, "the scheduler has not looked at the pod, and will not unless %s exists", named("ResourceClaim", unknown)), len(unknown) > 0
}

func missingDeviceClaim(name string) finding {
	f := inferred(api.ProblemScheduling, api.ReasonClaimNotFound, "the pod needs ResourceClaim %q, which does not exist", name)
	f.deviceClaim = true
	return f
}
