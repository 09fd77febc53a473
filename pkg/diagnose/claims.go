package diagnose

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

var (
	volumeClaimKind = schema.GroupKind{Kind: "PersistentVolumeClaim"}
	deviceClaimKind = schema.GroupKind{Group: "resource.k8s.io", Kind: "ResourceClaim"}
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

// unboundClaims reads the events of the pod's claims. The volume controller repeats them while a claim is unbound.
func (x *Index) unboundClaims(pod *v1.Pod) (findings []finding) {
	for _, name := range volumeClaims(pod) {
		byClaim := byObject(x.eventsOf(&entry{ref: newRef(volumeClaimKind, pod.Namespace, name)}))
		if len(byClaim) == 0 {
			continue
		}
		events := slices.DeleteFunc(byClaim[0], func(event *v1.Event) bool { return x.now.Sub(lastSeen(event)) > eventRefill+mountRetry })
		if len(events) == 0 || newest(events, "ProvisioningSucceeded") != nil {
			continue
		}
		// A provisioner's error alternates with the controller's note that it waits for that.
		event := events[0]
		if failed := newest(events, "ProvisioningFailed"); failed != nil {
			if _, lacksClass := infer.AbsentStorageClass(failed.Message); !lacksClass {
				event = failed
			}
		}
		text := infer.WithoutIDs(eventText(event))
		if class, ok := infer.AbsentStorageClass(text); ok {
			findings = append(findings, inferred(api.ProblemScheduling, api.ReasonStorageClassNotFound, "claim %q needs StorageClass %q, which does not exist", name, class))
		} else if provisioner, ok := infer.AwaitedProvisioner(text); ok {
			findings = append(findings, inferred(api.ProblemScheduling, api.ReasonClaimUnbound, "claim %q is waiting for provisioner %q to make its volume", name, provisioner))
		} else if event.Type == v1.EventTypeWarning || event.Reason == "FailedBinding" {
			findings = append(findings, inferred(api.ProblemScheduling, api.ReasonClaimUnbound, "claim %q is not bound: %s", name, text))
		}
	}
	return findings
}

// unmadeClaim is for a claim that a controller cannot make from the pod's template for it.
func (x *Index) unmadeClaim(e *entry, pod *v1.Pod, scheduler infer.Scheduler) (finding, bool) {
	events := x.eventsOf(e)
	if event := newest(events, "FailedBinding"); event != nil && scheduler.UnmadeClaim() {
		return refusal(eventText(event)), true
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
				return refusal(text), true
			}
		}
		return x.awaiting(e.created(), api.ProblemScheduling, "the pod is waiting for a claim to be made from ResourceClaimTemplate %q", *claim.ResourceClaimTemplateName), true
	}
	return finding{}, false
}

func hasClaimStatus(pod *v1.Pod, name string) bool {
	return slices.ContainsFunc(pod.Status.ResourceClaimStatuses, func(s v1.PodResourceClaimStatus) bool { return s.Name == name })
}

// heldForClaims returns the ResourceClaims that the pod names, if the scheduler is silent, as it is until they all exist.
func heldForClaims(pod *v1.Pod) (names []string) {
	if pod.Spec.NodeName == "" && schedulerMessage(pod) == "" {
		for _, claim := range pod.Spec.ResourceClaims {
			if claim.ResourceClaimName != nil {
				names = append(names, *claim.ResourceClaimName)
			}
		}
	}
	return names
}

// Needs returns the kinds, beyond workloads and events, that would make the pod's diagnosis better.
func Needs(pod *v1.Pod) (kinds []schema.GroupKind) {
	// What to make of the condition, or of its absence, depends on the kubelet.
	_, failedToStart := api.Failed(pod)
	if NeedsNodes(pod) || pod.Spec.NodeName != "" && (pod.Status.Phase == v1.PodPending || failedToStart) {
		kinds = append(kinds, nodeKind)
	}
	if len(heldForClaims(pod)) > 0 {
		kinds = append(kinds, deviceClaimKind)
	}
	return kinds
}

func (x *Index) absentDeviceClaim(pod *v1.Pod) (finding, bool) {
	names := slices.DeleteFunc(heldForClaims(pod), func(name string) bool { return x.entries[newRef(deviceClaimKind, pod.Namespace, name)] != nil })
	switch {
	case len(names) == 0:
		return finding{}, false
	case slices.Contains(x.complete, deviceClaimKind):
		return missingDeviceClaim(names[0]), true
	}
	return inferred(api.ProblemScheduling, api.ReasonAwaitingComponent, "the scheduler has not looked at the pod, and will not unless %s exists", named("ResourceClaim", names)), true
}

func missingDeviceClaim(name string) finding {
	f := inferred(api.ProblemScheduling, api.ReasonClaimNotFound, "the pod needs ResourceClaim %q, which does not exist", name)
	f.deviceClaim = true
	return f
}
