package diagnose

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// overQuota tells a quota that will have room, with nobody's help, from one that will not.
func (q *question) overQuota(e *entry, refused finding, asked infer.Quota) finding {
	passes := func(how string) finding {
		return inferred(api.ProblemCreationRefused, api.ReasonAwaitingQuota, "ResourceQuota %q %s: %s", asked.Name, how, refused.Message)
	}
	// The refusal may be minutes old, since its controller backs off.
	obj, absent := q.lookUp(quotaKind, e.ref.Namespace, asked.Name)
	if quota, ok := obj.(*v1.ResourceQuota); ok {
		asked.Used, asked.Limited = quota.Status.Used, quota.Spec.Hard
	}
	short := v1.ResourceList{}
	for name, requested := range asked.Requested {
		if limit, limited := asked.Limited[name]; limited {
			excess := requested.DeepCopy()
			excess.Add(asked.Used[name])
			if excess.Sub(limit); excess.Sign() > 0 {
				short[name] = excess
			}
		}
	}
	switch {
	case absent || len(short) == 0:
		return passes("has room now, and the controller will try again")
	case !q.canRead(quotaKind):
		return refused.unsure("the quota")
	case !asked.FitsAlone():
		return refused
	}
	// A quota that is merely full may have room at any moment.
	refused.mayPass = true

	r, willHaveRoom := q.rolloutOf(e), true
	for _, name := range slices.Sorted(maps.Keys(short)) {
		use, excess := q.useOfQuota(e, name), short[name]
		excess.Sub(use.freed)
		old := useOfOldPods(r, name)
		if r.isLeaving() {
			excess.Sub(old)
		}
		switch {
		case excess.Sign() <= 0:
		case r.isStuck() && old.Sign() > 0:
			return r.blocks(refused, r.old[0])
		case use.stuck != nil:
			refused.Message += fmt.Sprintf("; pod %q holds some of it, and is stuck itself", use.stuck.ref.Name)
			refused.Fix = "Fix or delete the stuck pod, or raise the quota."
			return refused
		default:
			willHaveRoom = false
		}
	}
	if willHaveRoom {
		return passes("is full until other pods end")
	}
	return r.doubt(refused)
}

// quotaUse is what the pods of a namespace do with one resource.
type quotaUse struct {
	// freed is how much comes back with nobody's help.
	freed resource.Quantity
	// stuck is a pod that holds some and cannot start, or nil.
	stuck *entry
}

func (q *question) useOfQuota(e *entry, name v1.ResourceName) quotaUse {
	return remembered(&q.memory.quotas, quotaResource{e.ref.Namespace, name}, func() (use quotaUse) {
		for _, other := range q.podsIn(e, nil) {
			pod := other.pod()
			switch usage := quotaUsage(pod, name); {
			case hasEnded(pod) || usage.IsZero():
			case q.willEnd(other):
				use.freed.Add(usage)
			case use.stuck == nil && pod.Status.Phase == v1.PodPending && slices.ContainsFunc(q.podItself(other, pod), needsAction):
				use.stuck = other
			}
		}
		return use
	})
}

func useOfOldPods(r *rollout, name v1.ResourceName) (sum resource.Quantity) {
	for _, old := range r.old {
		sum.Add(quotaUsage(old.pod(), name))
	}
	return sum
}

// quotaUsage is what a quota gets back when the pod ends.
func quotaUsage(pod *v1.Pod, name v1.ResourceName) resource.Quantity {
	// count/pods has those that have ended, too.
	if name == v1.ResourcePods || name == "count/pods" && (pod.DeletionTimestamp != nil || pod.Spec.RestartPolicy == v1.RestartPolicyAlways) {
		return *resource.NewQuantity(1, resource.DecimalSI)
	}
	if limited, ok := strings.CutPrefix(string(name), "limits."); ok {
		return resourcehelper.PodLimits(pod, resourcehelper.PodResourcesOptions{})[v1.ResourceName(limited)]
	}
	return resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{})[v1.ResourceName(strings.TrimPrefix(string(name), "requests."))]
}
