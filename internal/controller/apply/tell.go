package apply

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/internal/nearmiss"
	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// heldWords has the holds that an owner is told of. They follow "since".
var heldWords = map[plan.Because]string{
	plan.OthersAtWork:      "that would also end other pods, which are running or may still run",
	plan.OverBudget:        "many Jobs got stuck for different causes at once, which may be an outage, and this one has to wait for its turn",
	plan.NodeNotReady:      "the pod's node is not Ready, or has only just come back",
	plan.JobRetriesForever: "the Job would keep replacing the pod for ever",
	plan.JobSucceeded:      "the Job has already met its success criteria, and ending the pod could make it fail",
}

func (t *task) warningEvent() *v1.Event {
	lead, bearer := t.Lead, "the pod"
	if lead.Member.Job != nil {
		bearer = "the Job"
	}
	message := fmt.Sprintf("%s will %s at %s [rule %s], unless this is fixed: %s.",
		Name, actions[lead.Action].words, t.Warning.Due.UTC().Format(time.RFC3339), lead.Rule, t.trouble(lead.Pod))
	if lead.Proof == evidence.NewAttempt {
		message += " It first checks that the cause is still there, which can take some minutes more."
	}
	if lead.MaxWait > 0 {
		message += fmt.Sprintf(" To make it wait for up to %s in all, give %s the annotation %s=%[1]s.", lead.MaxWait, bearer, api.WaitAnnotation)
	} else {
		message += fmt.Sprintf(" This rule does not allow a longer wait. To opt out, give %s the annotation %s=true.", bearer, api.KeepAnnotation)
	}
	event := newEvent(t.owner(), api.EventActionPending, "Warn", t.withContact(message))
	event.Related = t.podReference(lead.Pod)
	return event
}

// withContact puts the contact last, so that no full stop is taken for a part of a link.
func (t *task) withContact(message string) string {
	if t.policy.Contact == "" {
		return message
	}
	return strings.TrimSuffix(message, ".") + ". Contact: " + t.policy.Contact
}

// hold counts a subject that a rule would end and that is spared, and tells its owner why.
func (t *task) hold(ctx context.Context) {
	if t.Because == "" || t.Because == plan.NotAsked {
		return
	}
	Spared(ctx, t.Because)
	if words, ok := heldWords[t.Because]; ok && t.Tell {
		message := fmt.Sprintf("%s does not %s for now [rule %s; %s], since %s: %s.", Name, actions[t.Lead.Action].words, t.Lead.Rule, t.Because, words, t.trouble(t.Lead.Pod))
		t.inform(ctx, newEvent(t.owner(), api.EventActionHeld, "Hold", t.withContact(message)), t.Lead.DryRun)
		t.advise(ctx)
	}
}

// advise tells a Job's author of each near miss while the pod waits, since an unsafe rule can strike before it is due.
func (t *task) advise(ctx context.Context) {
	job := t.Lead.Member.Job
	if job == nil {
		return
	}
	about, messages := t.owner(), nearmiss.Of(job)
	if parent, ok := t.cronJob(); ok {
		if cronJob, err := t.client.BatchV1().CronJobs(t.namespace).Get(ctx, parent.Name, metav1.GetOptions{}); err == nil && cronJob.UID == parent.UID {
			about, messages = parent, nearmiss.Of(cronJob)
		}
	}
	for _, message := range messages {
		log.FromContext(ctx).Info("A setting does not do what was meant", "kind", about.Kind, "owner", about.Name, "message", message)
		t.inform(ctx, newEvent(about, api.EventSettingIgnored, "Check", message), t.Lead.DryRun)
	}
}

// TellUnheeded warns the pods whose deadlines no kubelet reads.
func (a *Applier) TellUnheeded(ctx context.Context, p *policy.Policy, pods []*v1.Pod) {
	for _, pod := range pods {
		about := v1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID}
		message := fmt.Sprintf("Annotation %s does nothing here: node %q does not declare PodStartupDeadline", api.DeadlinesIn(pod.Annotations)[0], pod.Spec.NodeName)
		a.inform(ctx, newEvent(about, api.EventStartupDeadlineIgnored, "Warn", message), p.DryRun)
	}
}

// inform gives an event once, for as long as events last by default. No failure of it holds anything up.
func (a *Applier) inform(ctx context.Context, event *v1.Event, dryRun bool) {
	type given struct {
		name   string
		dryRun bool
	}
	if _, told := a.told.Get(given{event.Name, dryRun}); told {
		return
	}
	a.told.Set(given{event.Name, dryRun}, true, time.Hour)
	if err := a.tell(ctx, event, dryRun); err != nil {
		log.FromContext(ctx).Info("Cannot write an event", "answer", printable(err))
	}
}

func (a *Applier) tell(ctx context.Context, event *v1.Event, dryRun bool) error {
	if dryRun {
		about := event.InvolvedObject
		log.FromContext(ctx).Info("Would warn (dry run)", "kind", text.Printable(about.Kind), "owner", text.Printable(about.Name), "message", event.Message)
		return nil
	}
	return a.create(ctx, event)
}

// create does not go through a broadcaster, which may drop the event.
func (a *Applier) create(ctx context.Context, event *v1.Event) error {
	if _, err := a.client.CoreV1().Events(event.Namespace).Create(ctx, event, metav1.CreateOptions{}); client.IgnoreAlreadyExists(err) != nil {
		return fmt.Errorf("write the event %s: %w", event.Reason, err)
	}
	return nil
}

// newEvent names it after its content, so that a retry or another leader does not repeat it.
func newEvent(about v1.ObjectReference, reason, action, message string) *v1.Event {
	id, now := sha256.Sum256([]byte(string(about.UID)+"/"+message)), metav1.Now()
	return &v1.Event{
		ObjectMeta:     metav1.ObjectMeta{Namespace: about.Namespace, Name: fmt.Sprintf("%s.%x", Name, id[:12])},
		InvolvedObject: about, Type: v1.EventTypeWarning, Reason: reason, Action: action, Message: text.Printable(message),
		Source: v1.EventSource{Component: Name}, ReportingController: Name,
		FirstTimestamp: now, LastTimestamp: now, Count: 1,
	}
}

// trouble says what is wrong, in the middle of a sentence.
func (t *task) trouble(pod *plan.Pod) string {
	if pod == nil {
		return fmt.Sprintf("its pods cannot be created (%s): %s", t.Lead.Evidence.Cause.Reason, t.Lead.Message)
	}
	return fmt.Sprintf("pod %s cannot start (%s): %s", pod.Name, t.Lead.Evidence.Cause.Reason, t.Lead.Message)
}

// owner is the lead's Job or other controller, or a bare pod itself.
func (t *task) owner() v1.ObjectReference {
	switch job, pod := t.Lead.Member.Job, t.Lead.Pod; {
	case job != nil:
		return t.reference(metav1.NewControllerRef(job, batchv1.SchemeGroupVersion.WithKind("Job")))
	case pod.Owner != nil:
		return t.reference(pod.Owner)
	default:
		return *t.podReference(pod)
	}
}

func (t *task) cronJob() (_ v1.ObjectReference, ok bool) {
	if owner := metav1.GetControllerOfNoCopy(t.Lead.Member.Job); owner != nil {
		reference := t.reference(owner)
		return reference, reference.GroupVersionKind().GroupKind() == policy.CronJobKind
	}
	return v1.ObjectReference{}, false
}

func (t *task) reference(owner *metav1.OwnerReference) v1.ObjectReference {
	return v1.ObjectReference{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: t.namespace, Name: owner.Name, UID: owner.UID}
}

func (t *task) podReference(pod *plan.Pod) *v1.ObjectReference {
	if pod == nil {
		return nil
	}
	return &v1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: t.namespace, Name: pod.Name, UID: pod.UID}
}
