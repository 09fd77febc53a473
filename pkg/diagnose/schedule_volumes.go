package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	volumehelper "k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// noFreeVolume is for a claim that waits for a node on which a volume made by hand fits it.
func (q *question) noFreeVolume(fit *fit, text infer.Scheduler) finding {
	pod := fit.pod
	// An ephemeral claim gives its volume back when its pod ends.
	if slices.ContainsFunc(volumeClaims(pod), func(claim string) bool { return isEphemeral(pod, claim) }) {
		return inferred(api.ProblemScheduling, api.ReasonClaimUnbound, "%s%s", text, usedClaims(pod))
	}
	const cause = "no PersistentVolume is free for %s, and its storage class provisions none on these nodes%s"
	for _, name := range volumeClaims(pod) {
		if claim, ok := q.detail(volumeClaimKind, pod.Namespace, name).(*v1.PersistentVolumeClaim); ok && claim.Status.Phase != v1.ClaimBound {
			subject := fmt.Sprintf("claim %q of class %q", name, volumehelper.GetPersistentVolumeClaimClass(claim))
			return inferred(api.ProblemScheduling, api.ReasonClaimUnbindable, cause, subject, q.nearestVolume(claim))
		}
	}
	return inferred(api.ProblemScheduling, api.ReasonClaimUnbindable, cause, "the pod", ": "+string(text)+usedClaims(pod))
}

// maxVolumesTried keeps the time linear. Volumes that are made by hand are seldom more.
const maxVolumesTried = 200

// nearestVolume tells how the PersistentVolume that comes closest to the claim fails it. That was most likely made for it.
func (q *question) nearestVolume(claim *v1.PersistentVolumeClaim) (says string) {
	q.want(Need{GroupKind: volumeKind, Optional: true})
	const tooUnlike = 3
	fewest, loose := tooUnlike, q.addOns().looseVolumes
	for _, volume := range loose[:min(len(loose), maxVolumesTried)] {
		switch faults := mismatches(claim, volume); {
		case len(faults) >= fewest:
		case len(faults) > 0:
			fewest, says = len(faults), fmt.Sprintf("; PersistentVolume %q %s", volume.Name, joinAnd(faults))
		case volume.Spec.NodeAffinity != nil && volume.Spec.NodeAffinity.Required != nil:
			return fmt.Sprintf("; PersistentVolume %q would fit, but only on a node with %s", volume.Name, describeSelector(volume.Spec.NodeAffinity.Required))
		}
	}
	return says
}

// mismatches has the volume controller's own tests.
func mismatches(claim *v1.PersistentVolumeClaim, volume *v1.PersistentVolume) (faults []string) {
	add := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	if ref := volume.Spec.ClaimRef; ref != nil && !volumehelper.IsVolumeBoundToClaim(volume, claim) {
		add("is %s, and its claimRef keeps it for an earlier or another claim, %s/%s", cmp.Or(volume.Status.Phase, "reserved"), ref.Namespace, ref.Name)
	}
	if has, wants := volumehelper.GetPersistentVolumeClass(volume), volumehelper.GetPersistentVolumeClaimClass(claim); has != wants {
		add("has storageClassName %q, where the claim has %q", has, wants)
	}
	if has, wants := volume.Spec.Capacity.Storage(), claim.Spec.Resources.Requests.Storage(); has.Cmp(*wants) < 0 {
		add("has a capacity of %s, where the claim requests %s", has, wants)
	}
	if !volumehelper.CheckAccessModes(claim, volume) {
		add("has accessModes %s, where the claim has %s", volume.Spec.AccessModes, claim.Spec.AccessModes)
	}
	if volumehelper.CheckVolumeModeMismatches(&claim.Spec, &volume.Spec) {
		add("has volumeMode %s, unlike the claim", ptr.Deref(volume.Spec.VolumeMode, v1.PersistentVolumeFilesystem))
	}
	if claim.Spec.Selector != nil && !parsed(claim.Spec.Selector).Matches(labels.Set(volume.Labels)) {
		add("lacks the labels of the claim's selector")
	}
	return faults
}

// claimInUse is for a claim that only one pod may use at a time.
func (q *question) claimInUse(e *entry, pod *v1.Pod, text infer.Scheduler) finding {
	isExclusive := func(claim *v1.PersistentVolumeClaim) bool {
		return slices.Contains(claim.Spec.AccessModes, v1.ReadWriteOncePod)
	}
	claim, holder := q.holderOfClaim(e, isExclusive)
	if holder == nil {
		return inferred(api.ProblemScheduling, api.ReasonVolumeUnavailable, "%s%s", text, usedClaims(pod))
	}
	return q.heldBy(e, holder, constrained("the pod needs claim %q, which is ReadWriteOncePod", claim)).
		advised("Stop the other pod, or give each pod a claim of its own.")
}

// awaitsDetach is for a volume that is attached to another node. It takes the names that the event gives.
func (q *question) awaitsDetach(e *entry, volume string, names []string) finding {
	claim, holder := q.holderOfClaim(e, func(claim *v1.PersistentVolumeClaim) bool { return claim.Spec.VolumeName == volume })
	for _, name := range names {
		if other := q.entries[newRef(podKind, e.ref.Namespace, name)]; holder == nil && other != nil && other.object != nil && !hasEnded(other.pod()) {
			holder = other
		}
	}
	subject := fmt.Sprintf("volume %q", volume)
	if claim != "" {
		subject = fmt.Sprintf("the volume of claim %q", claim)
	}
	if holder == nil {
		f := inferred(api.ProblemStartBlocked, api.ReasonVolumeUnavailable, "%s is still attached to another node", subject)
		if len(names) > 0 {
			f.Message += ", where it was used by " + named("pod", names)
		}
		return f.advised("Wait for it to be detached, which takes 6 minutes if that node is down. If it lasts, check the VolumeAttachment and the driver.")
	}
	return q.heldBy(e, holder, inferred(api.ProblemStartBlocked, api.ReasonMountRefused, "%s can be attached to only one node (ReadWriteOnce)", subject)).
		advised("Stop the other pod, or run both on one node. Pods on several nodes need a ReadWriteMany volume, or a claim each.")
}

// holderOfClaim returns a pod on another node that uses the claim which passes the test. One that stays is preferred.
func (q *question) holderOfClaim(e *entry, test func(*v1.PersistentVolumeClaim) bool) (claim string, holder *entry) {
	q.wantSelected(e, podKind, nil)
	names := volumeClaims(e.pod())
	for _, name := range names {
		object, known := q.detail(volumeClaimKind, e.ref.Namespace, name).(*v1.PersistentVolumeClaim)
		if known && !test(object) || !known && len(names) > 1 {
			continue
		}
		for _, other := range q.podGroups().byClaim[newRef(volumeClaimKind, e.ref.Namespace, name)] {
			// A pod that waits beside this one holds nothing.
			pod := other.pod()
			if pod.Spec.NodeName == "" || pod.Spec.NodeName == e.pod().Spec.NodeName || e.pod().Spec.NodeName != "" && !hasSandbox(pod, containersOf(pod)) {
				continue
			}
			if claim, holder = name, other; !isEnding(pod) {
				return claim, holder
			}
		}
	}
	return claim, holder
}

// heldBy completes a finding about a volume that another pod has. It calls for action only if that pod stays.
func (q *question) heldBy(e, holder *entry, f finding) finding {
	r := q.rolloutOf(e.parent)
	used := fmt.Sprintf("%s, and pod %q on node %q has it", f.Message, holder.ref.Name, holder.pod().Spec.NodeName)
	switch f.mayPass = true; {
	case isEnding(holder.pod()) || r.isOld(holder) && r.mayStop:
		f = inferred(f.Problem, api.ReasonVolumeUnavailable, "%s until it ends", used)
		f.Fix = "Wait for that pod to end."
		return f
	case r.isOld(holder):
		return r.blocks(f, holder)
	}
	f.Message = used
	return r.doubt(f)
}
