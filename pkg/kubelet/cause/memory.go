package cause

import (
	v1 "k8s.io/api/core/v1"
	resourcehelper "k8s.io/component-helpers/resource"
)

const (
	// tooLowForASandbox is well below the 3.5 MiB at which runc starts one on some tries and not on others.
	tooLowForASandbox = 2 << 20
	// smallLimit is above any runtime's stated minimum, and above what a volume's files can fill.
	smallLimit = 32 << 20
)

// limitAtMost returns the limit of the pod's cgroup, if it has one that low.
func limitAtMost(pod *v1.Pod, bytes int64) (Subject, bool) {
	if pod.Spec.Resources == nil || pod.Spec.Resources.Limits.Memory().IsZero() {
		for c := range containers(pod) {
			if c.Resources.Limits.Memory().IsZero() {
				return Subject{}, false
			}
		}
	}
	return atMost(resourcehelper.PodLimits(pod, resourcehelper.PodResourcesOptions{}), bytes)
}

func atMost(limits v1.ResourceList, bytes int64) (Subject, bool) {
	limit := limits.Memory()
	return Subject{Value: limit.String()}, !limit.IsZero() && limit.CmpInt64(bytes) <= 0
}

// limitBelowFiles explains a full volume: those that the kubelet keeps in memory are as large as the pod's limit.
func limitBelowFiles(pod *v1.Pod, site Site) (Subject, bool) {
	subject, small := limitAtMost(pod, smallLimit)
	v := site.volume(pod)
	return subject, small && v != nil && isFilled(v) && v.ConfigMap == nil
}
