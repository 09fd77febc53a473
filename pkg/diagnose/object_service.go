package diagnose

import (
	"fmt"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podstartup/podstartup/pkg/api"
)

// service is Fine once its selector finds a ready pod. Until then it has the causes of its pods, or of the workload that should make them.
func (q *question) service(e *entry, service *v1.Service) (_ []finding, note string) {
	if service.Spec.Type == v1.ServiceTypeExternalName || len(service.Spec.Selector) == 0 {
		return nil, "it has no selector, so its endpoints were not checked"
	}
	selector := labels.SelectorFromSet(service.Spec.Selector)
	pods := slices.DeleteFunc(slices.Clone(q.podsIn(e, &metav1.LabelSelector{MatchLabels: service.Spec.Selector})), func(e *entry) bool { return !e.isLivePod() })
	if ready := slices.DeleteFunc(slices.Clone(pods), func(e *entry) bool { return !isReady(e.pod()) }); len(ready) > 0 {
		return q.readyService(e, service, ready)
	}
	var findings []finding
	for _, pod := range pods {
		findings = append(findings, q.pod(pod, pod.pod())...)
	}
	if len(findings) > 0 {
		return findings, "none of the pods that its selector finds is ready"
	}

	makers := q.workloadsIn(e.ref.Namespace)
	for _, maker := range makers {
		if selector.Matches(podLabelsOf(maker)) {
			findings = append(findings, q.findings(maker)...)
			note = fmt.Sprintf("its selector finds no pod, since %s runs none now", maker.ref)
		}
	}
	if note != "" {
		return findings, note
	}
	return []finding{q.selectsNothing(e, service, makers).from(e.created()).at(e.ref, 0)}, ""
}

func (q *question) readyService(e *entry, service *v1.Service, ready []*entry) (_ []finding, note string) {
	for _, port := range service.Spec.Ports {
		hasPort := func(e *entry) bool {
			return slices.ContainsFunc(containersOf(e.pod()), func(c container) bool {
				return slices.ContainsFunc(c.spec.Ports, func(p v1.ContainerPort) bool { return p.Name == port.TargetPort.StrVal })
			})
		}
		if port.TargetPort.Type == intstr.String && !slices.ContainsFunc(ready, hasPort) {
			f := found(api.ProblemNotReady, api.ReasonResourceFailed, "the Service's port %d has targetPort %q, and none of its ready pods has a port of that name", port.Port, port.TargetPort.StrVal)
			f.Fix = "Correct the Service's targetPort, or give the container's port that name."
			return []finding{f.at(e.ref, 0)}, ""
		}
	}
	note = "its selector finds " + count(len(ready), "ready pod")
	if service.Spec.Type != v1.ServiceTypeLoadBalancer || len(service.Status.LoadBalancer.Ingress) > 0 {
		return nil, note
	}
	// Some clusters never give an address, and the Service works inside them all the same.
	if warnings := warningsIn(q.eventsOf(e)); len(warnings) > 0 {
		f := inferred(api.ProblemNotReady, api.ReasonResourceNotReady, "the Service has no load balancer yet: %s", eventText(warnings[0]))
		span := repeatsOf(warnings, warnings[0].Message).span
		f = f.retriedFor(span, "Correct what the message names: the Service's annotations, or the cloud's subnets, quota or permissions.").failingFor(span)
		return []finding{f.from(firstSeen(warnings[0])).at(e.ref, 0)}, note
	}
	return nil, note + ", but its load balancer has no address yet"
}

// selectsNothing names a label of the selector that nothing has, with the values that the namespace has for it.
func (q *question) selectsNothing(e *entry, service *v1.Service, makers []*entry) finding {
	pods := q.podsIn(e, nil)
	f := found(api.ProblemNotReady, api.ReasonResourceFailed, "the Service's selector %q matches no pod, and no workload's template", labels.Set(service.Spec.Selector))
	f.Fix, f.inspects = "Correct the Service's selector, or the labels in the workload's pod template.", listPodLabels
	for _, key := range slices.Sorted(maps.Keys(service.Spec.Selector)) {
		values := remembered(&q.memory.podLabels, podLabel{namespace: e.ref.Namespace, key: key}, func() []string {
			values := sets.New[string]()
			for _, other := range slices.Concat(pods, makers) {
				if value, has := podLabelsOf(other)[key]; has {
					values.Insert(value)
				}
			}
			return sets.List(values)
		})
		if len(values) == 0 {
			f.Message += fmt.Sprintf("; none has the label %q", key)
		} else if _, has := slices.BinarySearch(values, service.Spec.Selector[key]); !has {
			f.Message += fmt.Sprintf("; for the label %q, they have %s", key, named("the value", values))
		}
	}
	switch {
	case len(pods) == 0 && !q.hasAll(Need{GroupKind: podKind, Namespace: e.ref.Namespace}):
		return f.unsure("the pods")
	case slices.ContainsFunc(usualKinds, func(kind schema.GroupKind) bool { return !q.canRead(kind) }):
		return f.unsure("the workloads")
	case !q.guessedNow && !q.isOverdue(e.created()):
		// Its workload is often applied a moment later.
		f.Reason, f.Class = api.ReasonResourceNotReady, api.Transient
	}
	return f
}

// workloadsIn returns those of the namespace that no other workload owns, but for pods.
func (q *question) workloadsIn(namespace string) []*entry {
	return remembered(&q.memory.workloads, namespace, func() (workloads []*entry) {
		for _, kind := range usualKinds {
			q.want(Need{GroupKind: kind, Namespace: namespace})
		}
		for _, e := range q.sorted {
			if e.ref.Namespace == namespace && e.object != nil && isWorkload(e) && !e.is(podKind) && (e.parent == nil || !isWorkload(e.parent)) {
				workloads = append(workloads, e)
			}
		}
		return workloads
	})
}

// podLabelsOf returns the labels of a pod, or those that a workload gives its pods.
func podLabelsOf(e *entry) labels.Set {
	switch obj := e.object.(type) {
	case *v1.Pod:
		return obj.Labels
	case *v1.ReplicationController:
		return obj.Spec.Selector
	case *appsv1.ReplicaSet:
		return obj.Spec.Template.Labels
	case *appsv1.Deployment:
		return obj.Spec.Template.Labels
	case *appsv1.StatefulSet:
		return obj.Spec.Template.Labels
	case *appsv1.DaemonSet:
		return obj.Spec.Template.Labels
	case *batchv1.Job:
		return obj.Spec.Template.Labels
	case *batchv1.CronJob:
		return obj.Spec.JobTemplate.Spec.Template.Labels
	}
	return nil
}
