package startup

import (
	"context"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// Result is the outcome of one step at one site.
type Result struct {
	Site cause.Site
	Step cause.Step
	// Err is nil if the step succeeded.
	Err error
	// HostPath is the source of an inline hostPath volume, or [cause.PathOf] a PersistentVolume.
	HostPath *v1.HostPathVolumeSource
}

// Record takes the result of a step.
func (t *Tracker) Record(pod *v1.Pod, result Result) {
	p := t.lookUp(pod.UID)
	if t == nil || p == nil && result.Err == nil || !result.Site.In(pod) {
		return
	}
	if p == nil {
		p = t.track(pod.UID, pod)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ending.Load() != nil { //series:ours
		return
	}
	p.facts.record(pod, result, t.opts.Clock.Now())
	t.queue.Add(pod.UID)
}

// PodAdded takes a pod that is new to this kubelet, with the condition that an earlier one may have left on it.
//
// For a mirror pod, uid is its static pod's. Call it before the status manager can see the mirror pod.
func (t *Tracker) PodAdded(ctx context.Context, uid types.UID, pod *v1.Pod) {
	if t == nil {
		return
	}
	if uid == pod.UID { //series:ours
		t.warnOfIgnoredDeadline(pod)
	}
	condition := api.Condition(&pod.Status).DeepCopy()
	if condition == nil {
		return
	}
	p := t.track(uid, pod)
	p.mu.Lock()
	defer p.mu.Unlock()
	defer t.queue.Add(uid)

	if condition.Status == v1.ConditionTrue {
		// The API dropped the fraction. Round up within the second, so that no wait counted from it ends early.
		p.facts.since = condition.LastTransitionTime.Add(time.Second - 1)
		p.facts.inherited = condition
	}
	verdict := cause.Verdict{Inherited: condition}
	if len(p.published.Faults) > 0 {
		// A static pod was judged before its mirror pod was seen.
		verdict = p.published
		verdict.Since = p.facts.since
	}
	t.setVerdictLocked(ctx, p, verdict)
	if uid == pod.UID { //series:ours
		t.resumeEnding(p, pod, condition)
	}
}

// PodUpdated takes an edit of the pod at once, since its worker may be waiting for a volume or a pull.
func (t *Tracker) PodUpdated(pod *v1.Pod) {
	if p := t.lookUp(pod.UID); p != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.facts.changes++
		t.queue.Add(pod.UID)
	}
}

// StatusChanged takes word that the pod has a new status.
func (t *Tracker) StatusChanged(uid types.UID) {
	if t.lookUp(uid) != nil {
		t.queue.Add(uid)
	}
}

// ObjectChanged takes word from a watch that a Secret or ConfigMap came, went or changed.
func (t *Tracker) ObjectChanged(namespace, name string) {
	if t == nil {
		return
	}
	for _, p := range t.tracked(func(p *podState) bool { return p.namespace == namespace && p.objects.Has(name) }) {
		t.queue.Add(p.uid)
	}
}
