package plan_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// This file joins the plan to the model, as observe and apply join it to a cluster.

type planner func(*policy.Policy, *plan.Observation, plan.Progress) (plan.Step, plan.Progress)

var epoch = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func (s seconds) time() time.Time { return epoch.Add(time.Duration(s) * time.Second) }

// secondsOf rounds up.
func secondsOf(t time.Time) seconds { return seconds((t.Sub(epoch) + time.Second - 1) / time.Second) }

// leader is the controller's process.
type leader struct {
	*oracle
	next   planner
	policy policy.Policy
	// startedAt is in the future while it is down. All that follows is lost in a crash, but for what the budget has spent.
	startedAt         seconds
	subjects          map[*unit]*subject
	followed          map[*node]seconds
	budget, dryBudget plan.Budget

	// inFlight has the writes that are on their way, which a crash does not call back.
	inFlight []write
	endings  int
}

type subject struct {
	progress plan.Progress
	// It is looked at again at lookAt, or when it changes, but not while a write of its own is under way.
	lookAt, busyUntil seconds
}

type write struct {
	landsAt seconds
	land    func()
}

func newLeader(h *history, next planner) *leader {
	l := &leader{oracle: &oracle{history: h, warned: map[*job]warning{}, acted: map[*need]seconds{}}, next: next, policy: policy.Default()}
	rule := func(label string, action policy.Action) policy.Rule {
		return policy.Rule{
			Name: label, Selector: labels.Set{"rule": label}.AsSelector(), Inferred: true,
			Wait: new(time.Duration(h.wait) * time.Second), Action: action, Gang: label == gang,
		}
	}
	l.policy.Rules = []policy.Rule{rule(failJob, policy.FailJob), rule(failPod, policy.FailPod), rule(retry, policy.Retry), rule(gang, policy.FailJob)}
	l.policy.Budget.Causes, l.policy.Cluster.FixedNodes = h.budget, h.fixedNodes
	if h.namedRegistry {
		l.policy.Cluster.Registries = []string{registry}
	}
	if h.largestNode {
		l.policy.Cluster.LargestNode = v1.ResourceList{v1.ResourceCPU: resource.MustParse("96")}
	}
	l.restart(0)
	return l
}

func (l *leader) restart(after seconds) {
	l.startedAt, l.subjects, l.followed = l.now+after, map[*unit]*subject{}, map[*node]seconds{}
	l.budget, l.dryBudget = plan.Budget{Spent: l.budget.Spent}, plan.Budget{}
	for _, u := range l.units {
		l.subjects[u] = &subject{}
	}
}

// run plays the history to its end.
func (l *leader) run() {
	for l.harm == nil && l.now < horizon && (!l.isSettled() || len(l.inFlight) > 0) {
		l.step()
		l.land()
		dryRun, refused := l.dryRun.has(l.now), l.refused.has(l.now)
		newPolicy := dryRun != l.policy.DryRun || refused != l.policy.Refused
		l.policy.DryRun, l.policy.Refused = dryRun, refused
		for _, u := range l.units {
			s := l.subjects[u]
			if l.changed[u] || newPolicy {
				s.lookAt, l.changed[u] = l.now, false
			}
			if l.now >= max(l.startedAt, s.lookAt, s.busyUntil) && !l.outage.has(l.now) {
				l.reconcile(u, s)
			}
		}
	}
}

func (l *leader) land() {
	l.inFlight = slices.DeleteFunc(l.inFlight, func(w write) bool {
		if w.landsAt <= l.now && !l.outage.has(l.now) {
			w.land()
		}
		return w.landsAt <= l.now
	})
}

func (l *leader) reconcile(u *unit, s *subject) {
	o := l.observe(u, false)
	for range 10 {
		step, progress := l.next(&l.policy, o, s.progress)
		if !o.IsGlance() {
			plan.Note(l.policy.Budget, o, step, progress)
		}
		if step.Kind == plan.Read {
			o, s.progress = l.observe(u, true), progress
			continue
		}
		if !l.apply(u, s, step) {
			return
		}
		if s.progress, s.lookAt = progress, never; !step.Until.IsZero() {
			s.lookAt = secondsOf(step.Until)
		}
		if len(o.Pulls) > 0 {
			// Other subjects' pulls are not watched for this one.
			s.lookAt = min(s.lookAt, l.now+30)
		}
		if step.Kind != plan.Warn {
			return
		}
	}
	l.harmed("the plan goes round in circles")
}

// survives reports whether the process outlives the moment before a write, or after one.
func (l *leader) survives() bool {
	if l.now < faultsEnd && l.Float64() < l.crashes/2 {
		l.restart(l.between(tick, 90))
		return false
	}
	return true
}

// apply reports whether the step was taken.
func (l *leader) apply(u *unit, s *subject, step plan.Step) bool {
	if step.Kind == plan.Hold || step.Lead != nil && step.Lead.DryRun && step.Kind != plan.TakeBack {
		return true
	}
	if !l.survives() {
		return false
	}
	switch step.Kind {
	case plan.TakeBack:
		for _, m := range step.Members {
			u.job(m).annotate("")
		}
	case plan.Warn:
		j := u.job(step.Lead.Member)
		if l.warned[j] = (warning{l.now, secondsOf(step.Warning.Due)}); !l.survives() {
			return false
		}
		j.annotate(step.Warning.String())
	case plan.Ask:
		for _, asked := range step.Pods {
			p := u.task(asked).pod
			p.askedAt, p.answered = l.now, false
			p.version++
		}
	case plan.End:
		return l.end(u, s, step)
	}
	return l.survives()
}

func (j *job) annotate(warning string) {
	if j.warning != warning {
		j.warning = warning
		j.version++
	}
}

// end sends the writes. Each is for one version of its object, and is called off if it takes longer than it may.
func (l *leader) end(u *unit, s *subject, step plan.Step) bool {
	j, delay := u.job(step.Lead.Member), seconds(0)
	if l.now < faultsEnd && l.Float64() < l.slowWrites {
		delay = l.between(tick, 30)
	}
	if !step.Expires.IsZero() && (l.now+delay).time().After(step.Expires) || delay > seconds(plan.WriteLimit/time.Second) {
		j.annotate("")
		s.progress, s.busyUntil = s.progress.After(step, plan.Unknown), l.now+2*tick
		return false
	}
	pods, version := step.Pods, j.version
	if len(pods) == 0 && step.Lead.Pod != nil {
		pods = append(pods, step.Lead.Pod)
	}
	if step.Lead.Action == policy.FailJob || len(pods) == 0 {
		t := j.tasks[0]
		if len(pods) > 0 {
			t = u.task(pods[0])
		}
		l.send(delay, func() {
			if j.version == version {
				l.endings++
				l.ended(j, t, true)
				l.fail(u)
			}
		})
		pods = nil
	}
	marks := l.survives()
	for _, judged := range pods {
		t := u.task(judged)
		p, version := t.pod, t.pod.version
		l.send(delay, func() {
			if t.pod == p && p.version == version {
				l.endings++
				l.ended(j, t, false)
				p.ending, p.marked, l.changed[u] = true, marks, true
				j.annotate("")
			}
		})
	}
	s.busyUntil = l.now + delay
	return marks
}

func (l *leader) send(delay seconds, land func()) {
	l.inFlight = append(l.inFlight, write{l.now + delay, land})
	l.land()
}

func (u *unit) job(m *plan.Member) *job {
	return u.jobs[slices.IndexFunc(u.jobs, func(j *job) bool { return j.name == m.Job.Name })]
}

func (u *unit) task(p *plan.Pod) *task {
	all := u.tasks()
	return all[slices.IndexFunc(all, func(t *task) bool { return t.pod != nil && strconv.Itoa(t.pod.id) == p.Name })]
}

// observe gives a glance, which has only what is Pending, or a reading.
func (l *leader) observe(u *unit, read bool) *plan.Observation {
	o := &plan.Observation{Key: plan.Key{Namespace: u.namespace, Name: u.jobs[0].name}, Now: l.now.time()}
	if read {
		o.ReadAt, o.Budget, o.DryBudget = o.Now, &l.budget, &l.dryBudget
		if l.outage.to > l.startedAt && l.outage.to <= l.now {
			o.APIBack = l.outage.to.time()
		}
	}
	for _, j := range u.jobs {
		m := &plan.Member{}
		if read {
			m.Job, m.Demands = j.object(), j.demands()
		}
		for _, t := range j.tasks {
			if t.pod != nil && (read || t.pod.workUntil == 0 || !t.pod.shown.running) {
				m.Pods = append(m.Pods, l.summary(t.pod, m))
			}
		}
		// A reading looks the account up, and the caches have only the event.
		if n := j.template; j.refusedAt != 0 && len(m.Pods) == 0 && !j.isOver() && (!read || l.now < n.comesAt) {
			m.Refusal = &plan.Cause{Evidence: n.evidence(u, evidence.OwnRead), Inferred: true}
		}
		o.Members = append(o.Members, m)
	}
	l.addPulls(o)
	return o
}

const registry = "registry.example.com"

func (l *leader) addPulls(o *plan.Observation) {
	for _, u := range l.units {
		for _, t := range u.tasks() {
			if t.pod == nil || !t.pod.shown.stuck || t.need.kind != pulledImage {
				continue
			}
			if o.Pulls == nil {
				o.Pulls, o.OnANode = map[string][]evidence.Pull{}, map[string]bool{}
			}
			pull := t.pod.pull()
			o.Pulls[registry], o.OnANode[pull.Image] = append(o.Pulls[registry], pull), t.need.onANode
		}
	}
}

func (p *pod) pull() evidence.Pull {
	return evidence.Pull{Image: registry + "/" + p.task.need.name, Registry: registry, Answer: evidence.Absent, Since: p.shown.stuckSince.time()}
}

var owner = &metav1.OwnerReference{APIVersion: "batch/v1", Kind: "Job"}

func (l *leader) summary(p *pod, m *plan.Member) *plan.Pod {
	u, name := p.job.unit, strconv.Itoa(p.id)
	s := &plan.Pod{Name: name, UID: types.UID(name), Created: p.createdAt.time(), Labels: labels.Set{"rule": u.rule}, Owner: owner, Uncounted: true}
	switch {
	case p.shown.running:
		s.State = plan.Running
	case p.ending:
		s.State = plan.Failed
	case p.node == nil:
		s.State, s.Demands = plan.Unstarted, m.Demands
	}
	if !p.shown.stuck || p.ending {
		return s
	}
	n, proof := p.task.need, evidence.NewAttempt
	switch {
	case p.node == nil && m.Job != nil && l.now >= n.comesAt:
		// The reading has the nodes.
		return s
	case n.kind == hugeNode && l.largestNode:
		proof = evidence.Spec
	case p.node == nil:
		proof = evidence.OwnRead
	case n.kind == badImage:
		proof = evidence.Spec
	case p.reports():
		proof = evidence.Kubelet
	}
	s.Cause = &plan.Cause{Evidence: n.evidence(u, proof), Inferred: !p.reports()}
	if p.reports() {
		s.Cause.Since = p.shown.stuckSince.time()
	} else if p.shown.attempt != 0 {
		s.Cause.Attempt.At = p.shown.attempt.time()
	}
	switch {
	case n.kind == pulledImage:
		s.Cause.Pull = p.pull()
	case n.kind == hugeNode && l.largestNode:
		s.Cause.Premise = evidence.LargestNode
	case n.inEnv && p.shown.synced != 0:
		s.Cause.Synced = p.shown.synced.time()
	}
	if p.askedAt >= l.startedAt && p.askedAt != 0 {
		s.AskedAt, s.Request = p.askedAt.time(), api.Request{Step: api.StepConfirm, Reason: s.Cause.Cause.Reason, Since: s.Cause.Since}
		if p.answered {
			s.Request.Step = api.StepConfirmed
		}
	}
	if m.Job != nil {
		failures := map[string]string{batchv1.JobIndexFailureCountAnnotation: strconv.Itoa(p.task.failures)}
		s.Effect, s.Node = jobrules.EffectOf(m.Job, &v1.Pod{ObjectMeta: metav1.ObjectMeta{Annotations: failures}}), l.stateOf(p.node)
	}
	return s
}

var reasons = map[lack]api.Reason{
	secret: api.ReasonSecretNotFound, badImage: api.ReasonInvalidImageName, hostPath: api.ReasonHostPathUnavailable, ownKey: api.ReasonInvalidEnvironment,
	pulledImage: api.ReasonImageUnavailable, labelledNode: api.ReasonNodeConstraints, hugeNode: api.ReasonRequestTooLarge,
	account: api.ReasonServiceAccountNotFound,
}

func (n *need) object() (_ evidence.Object, isShared bool) {
	return evidence.Object{Kind: "Thing", Name: n.name}, n.kind != hostPath && n.kind != ownKey && !n.isNode()
}

func (n *need) evidence(u *unit, proof evidence.Proof) evidence.Evidence {
	cause := evidence.Cause{Reason: reasons[n.kind], Namespace: u.namespace, Detail: n.name}
	if object, isShared := n.object(); isShared {
		cause.Object, cause.Detail = object, ""
	}
	return evidence.Evidence{Cause: cause, Proof: proof, Premise: evidence.PremiseOf(cause.Reason)}
}

// stateOf is what the node controller and a watch on the Lease make of the node's cuts.
func (l *leader) stateOf(n *node) *plan.Node {
	const notReadyAfter, renewal seconds = 50, 10
	if n == nil {
		return nil
	}
	if _, followed := l.followed[n]; !followed {
		l.followed[n] = l.now
	}
	readySince, leaseSince := seconds(-3600), l.followed[n]+renewal
	for _, cut := range n.cuts {
		if lasted := min(l.now, cut.to) - cut.from; lasted > notReadyAfter {
			readySince, leaseSince = max(readySince, cut.to), max(leaseSince, cut.to)
		} else if lasted > shortCut {
			leaseSince = max(leaseSince, cut.to)
		}
	}
	state := &plan.Node{LeaseSince: min(leaseSince, l.now).time()}
	if readySince <= l.now {
		state.ReadySince = readySince.time()
	}
	return state
}

func (j *job) demands() evidence.Demands {
	if j.template == nil || j.template.kind == account {
		return nil
	}
	object, isShared := j.template.object()
	switch {
	case !isShared:
		return nil
	case j.tasks[0].initFor > 0:
		return evidence.Demands{object: evidence.Later}
	}
	return evidence.Demands{object: evidence.BeforeAnyContainer}
}

func (j *job) object() *batchv1.Job {
	size := int32(len(j.tasks))
	job := &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{Name: j.name, UID: types.UID(j.name), Annotations: map[string]string{api.WarningAnnotation: j.warning}},
		Spec:       batchv1.JobSpec{Parallelism: &size, Completions: &size, BackoffLimit: new(int32(j.backoffLimit))},
		Status:     batchv1.JobStatus{Failed: int32(j.failures), FailedIndexes: new("")},
	}
	job.Spec.Template.Labels = labels.Set{"rule": j.unit.rule}
	for i, t := range j.tasks {
		if t.done {
			job.Status.Succeeded++
		} else if t.lost {
			*job.Status.FailedIndexes += fmt.Sprint(i, ",")
		}
	}
	if j.kept {
		job.Annotations[api.KeepAnnotation] = "true"
	}
	if j.indexed {
		job.Spec.CompletionMode = new(batchv1.IndexedCompletion)
	}
	if j.perIndex {
		job.Spec.BackoffLimitPerIndex, job.Spec.BackoffLimit = job.Spec.BackoffLimit, new(int32(math.MaxInt32))
	}
	if j.failsOnAMark {
		job.Spec.PodFailurePolicy = &batchv1.PodFailurePolicy{Rules: []batchv1.PodFailurePolicyRule{{
			Action: "FailJob", OnPodConditions: []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: api.PodStartupAborted, Status: v1.ConditionTrue}},
		}}}
	}
	if j.failed {
		job.Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobFailed, Status: v1.ConditionTrue}}
	}
	return job
}
