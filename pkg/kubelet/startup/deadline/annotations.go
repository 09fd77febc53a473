package deadline

import (
	"errors"
	"fmt"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// limit returns the duration in the annotation, if the pod has it and may have that deadline.
func (e *Enforcer) limit(pod *v1.Pod, annotation string) (_ time.Duration, ok bool) {
	if _, asked := pod.Annotations[annotation]; !asked {
		return 0, false
	}
	limit, err := e.parseLimit(pod, annotation)
	return limit, err == nil
}

func (e *Enforcer) parseLimit(pod *v1.Pod, annotation string) (time.Duration, error) {
	value := pod.Annotations[annotation]
	limit, err := time.ParseDuration(value)
	switch {
	case e.kubelet.IsStatic(pod):
		err = errors.New("a static pod cannot be failed")
	case pod.Spec.RestartPolicy != v1.RestartPolicyNever && pod.Spec.RestartPolicy != v1.RestartPolicyOnFailure:
		err = fmt.Errorf("it needs restartPolicy Never or OnFailure, and this pod has %s", pod.Spec.RestartPolicy)
	case annotation == api.FailPullAfterAnnotation && e.pulls == nil:
		err = errors.New("it needs the kubelet's feature gate PodImagePullFailing, which is off on this node")
	case err != nil:
		err = fmt.Errorf("%.64q is not a duration such as 90s or 5m", value)
	case limit < 0:
		err = fmt.Errorf("%s is negative", limit)
	}
	return limit, err
}

// PodUpdated warns of a deadline that an edit has asked for, and that the pod cannot have.
func (e *Enforcer) PodUpdated(old, pod *v1.Pod) {
	if e == nil || old == nil {
		return
	}
	for _, annotation := range api.DeadlinesIn(pod.Annotations) {
		if differ(old, pod, annotation) {
			e.warnIfIgnored(pod, annotation)
		}
	}
}

func (e *Enforcer) warnIfIgnored(pod *v1.Pod, annotation string) {
	if !startup.IsStarting(pod, &pod.Status) {
		return
	}
	if _, err := e.parseLimit(pod, annotation); err != nil {
		e.recorder.Eventf(pod, v1.EventTypeWarning, api.EventStartupDeadlineIgnored, "Annotation %s is ignored: %v", annotation, err)
	}
}

func differ(a, b *v1.Pod, annotation string) bool {
	valueA, hasA := a.Annotations[annotation]
	valueB, hasB := b.Annotations[annotation]
	return valueA != valueB || hasA != hasB
}

// sameDemands reports whether two versions of a pod have the same spec, deadlines and request.
func sameDemands(a, b *v1.Pod) bool {
	demands := []string{api.FailAfterAnnotation, api.FailPullAfterAnnotation, api.RequestAnnotation}
	return a.Generation == b.Generation && !slices.ContainsFunc(demands, func(annotation string) bool { return differ(a, b, annotation) })
}
