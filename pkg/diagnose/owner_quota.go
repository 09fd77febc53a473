package diagnose

import (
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

	knowsRollout := !e.is(replicaSetKind) || q.wantOwners()
	old, oldLeave := oldPods(e)
	for _, other := range q.podsIn(e, nil) {
		if pod := other.object.(*v1.Pod); !hasEnded(pod) && (willEnd(pod) || oldLeave && slices.Contains(old, other)) {
			for name, excess := range short {
				if excess.Sub(quotaUsage(pod, name)); excess.Sign() > 0 {
					short[name] = excess
				} else {
					delete(short, name)
				}
			}
		}
	}
	switch {
	case len(short) == 0:
		return passes("is full until other pods end")
	case !knowsRollout:
		return refused.unsure("its Deployment")
	}
	return refused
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
