package observe

import (
	"context"
	"fmt"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// reading is one call of Read.
type reading struct {
	*Observer
	*plan.Observation
	policy *policy.Policy
	// jobs has the members by name, and nil for a Job that is gone.
	jobs map[string]*plan.Member
	// page has the Pending pods that are yet to be diagnosed. Only their summaries outlast it.
	page   map[*v1.Pod]*plan.Pod
	events namespaceEvents
}

// Read reads the whole subject past the caches, and gives each Pending pod the diagnosis that kubectl why would.
func (o *Observer) Read(ctx context.Context, p *policy.Policy, key plan.Key) (_ *plan.Observation, err error) {
	r := &reading{Observer: o, Observation: &plan.Observation{Key: key, ReadAt: time.Now()}, policy: p, jobs: map[string]*plan.Member{}, page: map[*v1.Pod]*plan.Pod{}}
	r.events.prefix = key.Name
	if p.SelectsNamespaces() {
		if r.NamespaceLabels, err = o.namespaceLabels(ctx, key.Namespace, true); err != nil {
			return nil, err
		}
	}
	switch key.Kind {
	case podKind.Kind:
		err = r.readPods(ctx, diagnose.Need{Name: key.Name})
	case jobSetKind.Kind:
		err = r.readJobSet(ctx, key.Name)
	default:
		err = r.readJob(ctx, key.Name)
	}
	for _, m := range r.Members {
		if err == nil && p.Infers() && getsNoPod(m) {
			err = r.diagnoseRefusal(ctx, m)
		}
	}
	if err == nil {
		err = o.addRegistries(ctx, p, r.Observation)
	}
	if o.contact != nil {
		r.APIBack = o.contact.lastOutage()
	}
	r.Now = time.Now()
	return r.Observation, err
}

func (r *reading) readJob(ctx context.Context, name string) error {
	m, err := r.member(ctx, name)
	if m == nil {
		return err
	}
	if set := controllerOfKind(m.Job, jobSetKind); set != nil {
		return r.readJobSet(ctx, set.Name)
	}
	selector, err := metav1.LabelSelectorAsSelector(m.Job.Spec.Selector)
	if err != nil {
		return fmt.Errorf("the selector of Job %q: %w", name, err)
	}
	return r.readPods(ctx, diagnose.Need{Labels: selector.String()})
}

func (r *reading) readJobSet(ctx context.Context, name string) error {
	r.events.prefix = name
	need := diagnose.Need{GroupKind: policy.JobKind, Namespace: r.Key.Namespace, Labels: jobSetLabel + "=" + name}
	if err := r.cluster.Each(ctx, need, r.addJob); err != nil {
		return fmt.Errorf("list the Jobs of JobSet %q: %w", name, err)
	}
	return r.readPods(ctx, diagnose.Need{Labels: need.Labels})
}

// member returns nil if the Job is gone.
func (r *reading) member(ctx context.Context, name string) (*plan.Member, error) {
	if _, known := r.jobs[name]; !known {
		r.jobs[name] = nil
		if err := r.cluster.Each(ctx, diagnose.Need{GroupKind: policy.JobKind, Namespace: r.Key.Namespace, Name: name}, r.addJob); err != nil {
			return nil, fmt.Errorf("read Job %q: %w", name, err)
		}
	}
	return r.jobs[name], nil
}

func (r *reading) addJob(obj runtime.Object) error {
	job := obj.(*batchv1.Job)
	if r.jobs[job.Name] == nil {
		m := &plan.Member{Job: job, Demands: diagnose.Demands(&v1.Pod{Spec: job.Spec.Template.Spec})}
		diagnose.Strip(job)
		r.jobs[job.Name], r.Members = m, append(r.Members, m)
	}
	return nil
}

func (r *reading) readPods(ctx context.Context, need diagnose.Need) error {
	need.GroupKind, need.Namespace = podKind, r.Key.Namespace
	if err := r.cluster.Each(ctx, need, func(obj runtime.Object) error { return r.addPod(ctx, obj.(*v1.Pod)) }); err != nil {
		return fmt.Errorf("read the pods: %w", err)
	}
	return r.diagnosePage(ctx)
}

func (r *reading) addPod(ctx context.Context, pod *v1.Pod) (err error) {
	var m *plan.Member
	switch owner := controllerOfKind(pod, policy.JobKind); {
	case owner == nil && r.Key.Kind == podKind.Kind:
		m = &plan.Member{}
		r.Members = append(r.Members, m)
	case owner == nil || r.Key.Kind == podKind.Kind:
		return nil
	default:
		// The garbage collector decides about a pod whose Job is gone.
		if m, err = r.member(ctx, owner.Name); m == nil || m.Job.UID != owner.UID {
			return err
		}
	}
	var demands evidence.Demands
	if pod.Spec.NodeName == "" {
		demands = diagnose.Demands(pod)
	}
	var effect jobrules.Effect
	if m.Job != nil {
		effect = jobrules.EffectOf(m.Job, pod)
	}
	diagnose.Strip(pod)
	summary := r.summaryOf(pod)
	summary.Labels, summary.Demands, summary.Effect = r.policy.LabelsRead(pod.Labels), demands, effect
	if len(m.Pods) > 0 {
		// A Job's pods have the same owner, so one copy serves.
		summary.Owner = m.Pods[0].Owner
	}
	m.Pods = append(m.Pods, summary)
	if pod.Status.Phase == v1.PodPending && !IsEnding(pod) {
		r.page[pod] = summary
	}
	if len(r.page) < PageSize {
		return nil
	}
	return r.diagnosePage(ctx)
}

// getsNoPod reports whether the Job wants a pod, has none, and has done no work.
func getsNoPod(m *plan.Member) bool {
	hasPod := slices.ContainsFunc(m.Pods, func(pod *plan.Pod) bool { return pod.State != plan.Failed })
	return m.Job != nil && jobrules.Wanted(m.Job) > 0 && m.Job.Status.Succeeded == 0 && !hasPod
}

// Subjects lists those that have a Pending pod, or a Job that was lately refused one. It is for a caller that has no cache.
func (o *Observer) Subjects(ctx context.Context, p *policy.Policy, visit func(plan.Key)) error {
	for _, namespace := range p.Scope.Watched() {
		needs := []diagnose.Need{{GroupKind: podKind, Namespace: namespace, Fields: inScope(p.Scope, "status.phase=Pending")}}
		if p.Infers() {
			needs = append(needs, diagnose.Need{GroupKind: eventKind, Namespace: namespace, Fields: inScope(p.Scope, refusals)})
		}
		for _, need := range needs {
			err := o.cluster.Each(ctx, need, func(obj runtime.Object) error {
				switch obj := obj.(type) {
				case *v1.Pod:
					o.listedPulls.add(obj, nil)
					visit(KeyOf(obj))
				case *v1.Event:
					if key, valid := subjectOfEvent(obj); valid && !isOld(obj) {
						visit(key)
					}
				}
				return nil
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
