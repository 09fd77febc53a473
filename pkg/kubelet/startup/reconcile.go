package startup

import (
	"context"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

const (
	// hostPathPeriod is how often a missing host path is looked for. The mount's
	// own back-off grows to two minutes.
	hostPathPeriod = time.Second
	// idlePeriod is how often anything else is. That also keeps a stuck pod's
	// watches alive: the kubelet stops those that nobody reads.
	idlePeriod = 10 * time.Second
)

// reconcile judges a tracked pod, and plans the next look.
func (t *Tracker) reconcile(ctx context.Context, uid types.UID) {
	p := t.lookUp(uid)
	if p == nil {
		return
	}
	// A pod that was not admitted, or not yet, is left alone until its first status.
	if synced := t.judge(ctx, p); !synced {
		return
	}
	p.mu.Lock()
	after, forgotten := p.facts.clone(), p.forgotten
	p.mu.Unlock()
	if forgotten {
		return
	}

	t.retryIfDue(ctx, p, after) //series:retry
	next := idlePeriod
	if slices.ContainsFunc(after.faults, func(f cause.Fault) bool { return f.Evidence() == cause.OnHostPath || f.Evidence() == cause.UnmadePath }) {
		next = hostPathPeriod
	}
	if wait, pending := t.enforceDeadline(ctx, p, after); pending { //series:ours
		next = min(next, wait)
	}
	if !after.since.IsZero() || after.awaitsAnswer() {
		t.queue.AddAfter(uid, next)
	}
}

// judge looks at the node and publishes a verdict. It reports whether the pod has had a sync.
func (t *Tracker) judge(ctx context.Context, p *podState) (synced bool) {
	pod, status, _, known := t.latest(p.uid)
	if !known {
		return false
	}
	p.mu.Lock()
	before := p.facts.clone()
	p.mu.Unlock()
	seen := t.newView(facts{})
	if isStarting(pod, status) {
		seen = t.look(ctx, p, pod, status, before)
	}

	// Facts and edits that came during the look count too.
	p.mu.Lock()
	defer p.mu.Unlock()
	pod, status, synced, known = t.latest(p.uid)
	p.judged = pod //series:ours
	// Before its first sync a pod has only the status that an earlier kubelet gave it.
	if known && (synced || p.facts.inherited == nil || !isStarting(pod, status)) {
		t.judgeLocked(ctx, p, pod, status, seen)
	}
	return synced
}

// latest returns the pod with the kubelet's own status, if it is synced, or else with the API server's.
func (t *Tracker) latest(uid types.UID) (pod *v1.Pod, _ *v1.PodStatus, synced, known bool) {
	if pod, known = t.opts.Kubelet.Pod(uid); !known {
		return nil, nil, false, false
	}
	status, synced := t.opts.Kubelet.Status(uid)
	if !synced {
		status = pod.Status
	}
	return pod, &status, synced, true
}

func isStarting(pod *v1.Pod, status *v1.PodStatus) bool {
	return !cause.IsTerminating(pod, status) && !cause.HasRun(pod, status)
}

// judgeLocked evaluates the pod and publishes the verdict.
func (t *Tracker) judgeLocked(ctx context.Context, p *podState, pod *v1.Pod, status *v1.PodStatus, seen *view) {
	switch {
	case p.forgotten:
	case p.ending.Load() != nil: //series:ours
		// Until the worker has seen the end, its steps must still be refused.
		if status.Phase == v1.PodFailed {
			t.forgetLocked(p)
		}
	case cause.IsTerminating(pod, status):
		t.forgetLocked(p)
	case cause.HasRun(pod, status):
		t.publishLocked(ctx, p, pod, cause.Verdict{})
		t.forgetLocked(p)
	default:
		after := evaluate(pod, status, p.facts, seen, t.opts.Clock.Now())
		p.freed = p.freed || isFreed(pod, status, p.facts, after) //series:retry
		p.facts = after
		verdict := cause.Verdict{Faults: slices.Clone(after.faults), Since: after.since, Generation: pod.Generation}
		if after.inherited != nil && !outranks(verdict.Reason(), api.Reason(after.inherited.Reason)) {
			verdict = cause.Verdict{Inherited: after.inherited}
		}
		t.publishLocked(ctx, p, pod, verdict)
	}
}

// publishLocked hands over a verdict that differs from the last, and tells of a new reason.
func (t *Tracker) publishLocked(ctx context.Context, p *podState, pod *v1.Pod, verdict cause.Verdict) {
	last := p.published
	if !isTrue(last) && !isTrue(verdict) || last.Equal(verdict) {
		return
	}
	t.setVerdictLocked(ctx, p, verdict)
	reason, logger := verdict.Reason(), klog.FromContext(ctx)
	if reason == last.Reason() {
		return
	}
	t.opts.Metrics.Transitions.WithLabelValues(string(reason)).Inc()
	if isTrue(verdict) {
		logger.Info("Pod cannot start", "pod", klog.KObj(pod), "podUID", pod.UID, "reason", reason, "message", verdict.Message())
		t.opts.Recorder.Event(pod, v1.EventTypeWarning, api.EventFailedToStartup, string(reason)+": "+verdict.Message())
	} else {
		logger.Info("Pod's start-up errors are resolved", "pod", klog.KObj(pod), "podUID", pod.UID)
		t.opts.Recorder.Event(pod, v1.EventTypeNormal, api.EventStartupResolved, verdict.Message())
	}
}

func (t *Tracker) setVerdictLocked(ctx context.Context, p *podState, verdict cause.Verdict) {
	if !p.forgotten {
		t.opts.Metrics.countFailing(p.published, -1)
		t.opts.Metrics.countFailing(verdict, +1)
	}
	p.published = verdict
	t.opts.Kubelet.SetVerdict(ctx, p.uid, verdict)
}

func isTrue(v cause.Verdict) bool {
	return len(v.Faults) > 0 || v.Inherited != nil && v.Inherited.Status == v1.ConditionTrue
}
