package controller

import (
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/internal/nearmiss"
	"github.com/podstartup/podstartup/pkg/api"
)

func (r *reconciler) record(f facts) map[string]string {
	annotations := map[string]string{
		api.ReasonAnnotation:  string(f.cause.Reason),
		api.MessageAnnotation: f.cause.Message,
		// Our clock may be behind, and a record from before the Job reads as another Job's.
		api.TimeAnnotation: later(r.clock.Now(), f.pod.CreationTimestamp.Time).UTC().Format(time.RFC3339),
	}
	if f.cause.refusal == "" {
		annotations[api.PodAnnotation] = f.pod.Name
	}
	if f.cause.inferred {
		annotations[api.InferredAnnotation] = "true"
	}
	return annotations
}

// withRecord returns a copy of the Job that has the cause in place of any earlier one.
func (r *reconciler) withRecord(f facts) *batchv1.Job {
	job := f.job.DeepCopy()
	if !r.policy.NoJobRecord {
		delete(job.Annotations, api.InferredAnnotation)
		delete(job.Annotations, api.PodAnnotation)
		job.Annotations = labels.Merge(job.Annotations, r.record(f))
	}
	return job
}

// recordCause leaves the cause where it outlasts the pod.
func (r *reconciler) recordCause(ctx context.Context, f facts, d decision) error {
	// FailJob writes the annotations with the Job's status.
	if f.job != nil && !r.policy.NoJobRecord && d.action != FailJob {
		if err := written("annotate the Job", r.live.Patch(ctx, r.withRecord(f), client.MergeFrom(f.job))); isRefusal(err) {
			log.FromContext(ctx).Info("May not patch the Job, so it does not keep the cause", "answer", err.Error())
		} else if err != nil {
			return err
		}
	}
	return r.recordEvents(ctx, f, d)
}

// recordEvents tells the pod's controller and a Job's CronJob, or a bare pod itself.
func (r *reconciler) recordEvents(ctx context.Context, f facts, d decision) error {
	pod, c := f.pod, f.cause
	owners := []v1.ObjectReference{subjectOf(pod)}
	if parent := cronJobOf(f.job); parent != nil {
		owners = append(owners, ownerReference(pod.Namespace, parent))
	}
	action, message := "DeletePod", fmt.Sprintf("Deleting pod %s, which cannot start (%s): %s", pod.Name, c.Reason, c.Message)
	switch d.action {
	case FailJob:
		action, message = string(FailJob), "Failing the Job, since "+f.trouble()
	case FailPod:
		action, message = string(FailPod), fmt.Sprintf("Failing pod %s, which cannot start (%s): %s", pod.Name, c.Reason, c.Message)
	}
	if d.instead != "" {
		message += fmt.Sprintf(" [rule %s; not %s because of %s]", d.rule, FailJob, d.instead)
	} else if d.rule != flagsRule {
		message += fmt.Sprintf(" [rule %s]", d.rule)
	}
	for _, owner := range owners {
		event := r.event(owner, api.EventPodDeleted, fmt.Sprintf("%s/%s/%s", pod.UID, c.Reason, c.Message))
		event.Annotations, event.Related, event.Action, event.Message = r.record(f), f.related(), action, message
		// Not through a broadcaster, which may drop it.
		if err := r.live.Create(ctx, event); client.IgnoreAlreadyExists(err) != nil {
			return fmt.Errorf("record the cause on %s %q: %w", owner.Kind, owner.Name, err)
		}
	}
	return nil
}

// nearMissLife is how long a Job or CronJob is not looked at again, which is as long as an event lasts by default.
const nearMissLife = time.Hour

// advise tells a Job's author of a near miss while the pod waits, since an unsafe rule can strike before it is due.
func (r *reconciler) advise(ctx context.Context, pod *v1.Pod) {
	owner := jobOf(pod)
	if owner == nil {
		return
	}
	if _, done := r.advised.Get(owner.UID); !done {
		if job, err := r.readJob(ctx, pod); err == nil && job.UID == owner.UID {
			r.reportNearMisses(ctx, job)
		}
	}
}

// reportNearMisses only advises, so no failure of it holds up a pod.
func (r *reconciler) reportNearMisses(ctx context.Context, job *batchv1.Job) {
	var subject client.Object = job
	about := v1.ObjectReference{APIVersion: batchv1.SchemeGroupVersion.String(), Kind: jobKind.Kind, Namespace: job.Namespace, Name: job.Name, UID: job.UID}
	if _, done := r.advised.Get(job.UID); done {
		return
	}
	r.advised.Set(job.UID, struct{}{}, nearMissLife)
	if parent := cronJobOf(job); parent != nil {
		cronJob := &batchv1.CronJob{}
		if err := r.live.Get(ctx, client.ObjectKey{Namespace: job.Namespace, Name: parent.Name}, cronJob); err == nil && cronJob.UID == parent.UID {
			subject, about = cronJob, ownerReference(job.Namespace, parent)
		}
	}
	for _, message := range nearmiss.Of(subject) {
		logger := log.FromContext(ctx).WithValues("kind", about.Kind, "owner", about.Name)
		if logger.Info("A setting does not do what was meant", "message", message); r.policy.DryRun {
			continue
		}
		event := r.event(about, api.EventSettingIgnored, message)
		event.Action, event.Message = "Check", message
		if err := r.live.Create(ctx, event); client.IgnoreAlreadyExists(err) != nil {
			logger.Error(err, "Cannot write the event")
		}
	}
}

// event is named after its content, so that a retry or another leader does not repeat it.
func (r *reconciler) event(about v1.ObjectReference, reason, content string) *v1.Event {
	id, now := sha256.Sum256(fmt.Appendf(nil, "%s/%s", about.UID, content)), metav1.NewTime(r.clock.Now())
	return &v1.Event{
		ObjectMeta:          metav1.ObjectMeta{Namespace: about.Namespace, Name: fmt.Sprintf("%s.%x", Name, id[:12])},
		InvolvedObject:      about,
		Type:                v1.EventTypeWarning,
		Reason:              reason,
		Source:              v1.EventSource{Component: Name},
		ReportingController: Name,
		FirstTimestamp:      now,
		LastTimestamp:       now,
		Count:               1,
	}
}

// trouble says what is wrong, in the middle of a sentence.
func (f *facts) trouble() string {
	if f.cause.refusal != "" {
		return fmt.Sprintf("its pods cannot be created (%s): %s", f.cause.Reason, f.cause.Message)
	}
	return fmt.Sprintf("pod %s cannot start (%s): %s", f.pod.Name, f.cause.Reason, f.cause.Message)
}

func (f *facts) related() *v1.ObjectReference {
	if f.cause.refusal != "" {
		return nil
	}
	return new(podReference(f.pod))
}

// subjectOf is the pod's controller, or a bare pod itself.
func subjectOf(pod *v1.Pod) v1.ObjectReference {
	if owner := metav1.GetControllerOfNoCopy(pod); owner != nil {
		return ownerReference(pod.Namespace, owner)
	}
	return podReference(pod)
}

func podReference(pod *v1.Pod) v1.ObjectReference {
	return v1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID}
}

func ownerReference(namespace string, owner *metav1.OwnerReference) v1.ObjectReference {
	return v1.ObjectReference{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: namespace, Name: owner.Name, UID: owner.UID}
}
