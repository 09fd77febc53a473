package controller

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// This file is about Jobs whose pods the API server refuses. The pod that such a Job would have stands in for it in the rest of the package.

const (
	// jobPrefix starts the name of a stand-in. No pod's name has a slash.
	jobPrefix = "job/"
	// refusedRecheck is when to read such a Job again, since Jobs are not watched.
	refusedRecheck = 2 * time.Minute
	// refusalLife is two of the longest gaps between the Job controller's events about a refusal that lasts.
	refusalLife = 11 * time.Minute
)

// refusalReasons leave out a webhook's absent Service, which is no fault of the Job and would end every Job in the cluster.
var refusalReasons = []api.Reason{
	api.ReasonServiceAccountNotFound, api.ReasonPriorityClassNotFound, api.ReasonRuntimeClassNotFound,
	api.ReasonQuotaExceeded, api.ReasonLimitRangeViolated, api.ReasonPodSpecRefused,
}

// refusedFacts has no cause unless the Job has no pod at all, and was lately refused one.
func (r *reconciler) refusedFacts(ctx context.Context, standIn client.ObjectKey) (f facts, _ error) {
	key := client.ObjectKey{Namespace: standIn.Namespace, Name: strings.TrimPrefix(standIn.Name, jobPrefix)}
	event, err := r.lastRefusal(ctx, key)
	if err != nil || event == nil || !slices.Contains(refusalReasons, infer.Refused(event.Message).Reason) {
		return f, err
	}
	// Many Jobs queue for a full quota. They cost no request.
	if quota, ok := infer.ExceededQuota(event.Message); ok && quota.FitsAlone() {
		return f, nil
	}
	job := &batchv1.Job{}
	if err := r.live.Get(ctx, key, job); err != nil {
		return f, client.IgnoreNotFound(fmt.Errorf("read Job %q: %w", key.Name, err))
	}
	if job.UID != event.InvolvedObject.UID || job.Status.Active+job.Status.Succeeded > 0 || jobrules.IsEnding(job) ||
		!labels.NewSelector().Add(requirements(r.selector)...).Matches(labels.Set(job.Spec.Template.Labels)) {
		return f, nil
	}
	snapshot := diagnose.Snapshot{Now: r.clock.Now()}
	snapshot.Add(job, event)
	blocker := diagnose.NewIndex(&snapshot).Select(diagnose.Query{Kind: jobKind, Name: job.Name})[0].Blocker
	if blocker == nil || !slices.Contains(refusalReasons, blocker.Reason) {
		return f, nil
	}
	f = facts{pod: standInFor(job), job: job, cause: cause{
		Failure:  api.Failure{Reason: blocker.Reason, Class: blocker.Class, Message: blocker.Message},
		inferred: true, refusal: event.Message, evidence: diagnose.Evidence{Attempted: event.LastTimestamp.Time},
	}}
	if r.policy.selectsNamespaces() {
		f.namespace, err = r.namespaceLabels(ctx, key.Namespace)
	}
	return f, err
}

func (r *reconciler) lastRefusal(ctx context.Context, job client.ObjectKey) (last *v1.Event, _ error) {
	events, err := eventsAbout(ctx, r.marked, job)
	for i := range events {
		event := &events[i]
		if isAboutRefusal(event) && r.clock.Since(event.LastTimestamp.Time) < refusalLife && (last == nil || last.LastTimestamp.Before(&event.LastTimestamp)) {
			last = event
		}
	}
	return last, err
}

// standInFor also takes keep and wait from the Job itself: its template cannot be changed, and it has no pod to annotate.
func standInFor(job *batchv1.Job) *v1.Pod {
	template := &job.Spec.Template
	pod := &v1.Pod{Spec: template.Spec, ObjectMeta: metav1.ObjectMeta{
		Namespace: job.Namespace, Name: jobPrefix + job.Name, UID: job.UID, Generation: job.Generation, CreationTimestamp: job.CreationTimestamp,
		Labels: template.Labels, OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(job, jobKind.WithVersion("v1"))},
	}}
	for _, key := range []string{api.KeepAnnotation, api.WaitAnnotation} {
		if value, ok := labels.Merge(template.Annotations, job.Annotations)[key]; ok {
			metav1.SetMetaDataAnnotation(&pod.ObjectMeta, key, value)
		}
	}
	return pod
}

// proveRefusal reads what the refusal names. Where that and the Job's spec do not settle it, the API server must refuse a pod again.
func (r *reconciler) proveRefusal(ctx context.Context, f facts, state *podState, after time.Time) (spared, error) {
	unconfirmed, spec := spared{sparedUnconfirmed, eventRecheck}, &f.pod.Spec
	said := infer.Refused(f.cause.refusal)
	quota, overQuota := infer.ExceededQuota(f.cause.refusal)
	key, stored := client.ObjectKey{Name: said.Name}, &v1.ResourceQuota{}
	var object client.Object
	var inSpec string
	switch {
	case said.Reason == api.ReasonServiceAccountNotFound:
		object, key.Namespace, inSpec = &v1.ServiceAccount{}, f.pod.Namespace, spec.ServiceAccountName
	case said.Reason == api.ReasonPriorityClassNotFound:
		object, inSpec = &schedulingv1.PriorityClass{}, spec.PriorityClassName
	case said.Reason == api.ReasonRuntimeClassNotFound && spec.RuntimeClassName != nil:
		object, inSpec = &nodev1.RuntimeClass{}, *spec.RuntimeClassName
	case overQuota:
		object, key = stored, client.ObjectKey{Namespace: f.pod.Namespace, Name: quota.Name}
	}
	if object != nil {
		err := r.live.Get(ctx, key, object)
		if client.IgnoreNotFound(err) != nil {
			return spared{}, fmt.Errorf("read %q, which the refusal names: %w", key.Name, err)
		}
		// A quota that is gone has no limits.
		if quota.Limited = stored.Spec.Hard; overQuota && quota.FitsAlone() || !overQuota && !apierrors.IsNotFound(err) {
			return unconfirmed, nil
		}
		if inSpec == key.Name {
			return spared{}, nil
		}
	}
	if !state.attempts.failedAgain(f.cause.evidence, r.clock.Now(), after) {
		return unconfirmed, nil
	}
	return spared{}, nil
}
