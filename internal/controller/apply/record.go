package apply

import (
	"context"
	"strconv"
	"time"

	v1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/pkg/api"
)

// cause is what the Job and the events keep of an ending.
func (t *task) cause(pod *plan.Pod) map[string]string {
	at := time.Now()
	annotations := map[string]string{
		api.ReasonAnnotation: string(t.Warning.Reason), api.MessageAnnotation: t.Lead.Message,
		api.RuleAnnotation: t.Lead.Rule, api.ActionAnnotation: string(t.Lead.Action),
	}
	if t.policy.Contact != "" {
		annotations[api.ContactAnnotation] = t.policy.Contact
	}
	if pod != nil {
		annotations[api.PodAnnotation] = pod.Name
	}
	if t.Lead.Inferred {
		annotations[api.InferredAnnotation] = "true"
	}
	// Our clock may be behind, and a record from before the Job reads as another Job's.
	if job := t.Lead.Member.Job; job != nil && at.Before(job.CreationTimestamp.Time) {
		at = job.CreationTimestamp.Time
	}
	annotations[api.TimeAnnotation] = at.UTC().Format(time.RFC3339)
	return annotations
}

// jobRecord puts the cause in place of the warning, and of any earlier cause.
func (t *task) jobRecord(pod *plan.Pod) texts {
	if t.policy.NoJobRecord {
		return nil
	}
	record := texts{api.WarningAnnotation: nil, api.InferredAnnotation: nil, api.PodAnnotation: nil, api.ContactAnnotation: nil}
	for key, value := range t.cause(pod) {
		record[key] = &value
	}
	return record
}

// record leaves the cause where it outlasts the pod: on the Job, and in an event on the pod's owner and on a Job's CronJob.
func (t *task) record(ctx context.Context, action action, pod *plan.Pod) {
	// The work is ended, so this is owed even if the leader is told to stop.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*plan.WriteLimit)
	defer cancel()
	logFailure := func(err error) {
		if err != nil {
			log.FromContext(ctx).Info("Cannot record the cause", "answer", printable(err))
		}
	}
	owners := []v1.ObjectReference{t.owner()}
	if job := t.Lead.Member.Job; job != nil {
		if cronJob, ok := t.cronJob(); ok {
			owners = append(owners, cronJob)
		}
		if !action.endsJob && !t.policy.NoJobRecord {
			logFailure(t.patchJob(ctx, t.client, job, patch{Metadata: metadata{Annotations: t.jobRecord(pod)}}))
		}
	}
	message := action.doing + ", since " + t.trouble(pod)
	if !action.endsJob {
		message = action.doing + " " + pod.Name + ", which cannot start (" + string(t.Warning.Reason) + "): " + t.Lead.Message
	}
	if t.Lead.Instead != "" {
		message += " [rule " + t.Lead.Rule + "; not FailJob because of " + string(t.Lead.Instead) + "]"
	} else if t.Lead.Rule != policy.FlagsRule {
		message += " [rule " + t.Lead.Rule + "]"
	}
	for _, owner := range owners {
		event := newEvent(owner, api.EventPodDeleted, action.event, t.withContact(message))
		event.Annotations, event.Related = t.cause(pod), t.podReference(pod)
		logFailure(t.create(ctx, event))
	}
}

// audit writes the one line that an audit needs, and counts the action.
func (t *task) audit(ctx context.Context, action action, pod *plan.Pod) {
	lead, owner := t.Lead, t.owner()
	action.counter.WithLabelValues(plan.KnownReason(t.Warning.Reason), strconv.FormatBool(lead.DryRun)).Inc()
	name, uid, node := "job/"+owner.Name, owner.UID, ""
	if pod != nil {
		name, uid = pod.Name, pod.UID
		if pod.Node != nil {
			node = pod.Node.Name
		}
	}
	// The API server checks neither an owner's kind and UID, nor a condition's reason.
	logger := log.FromContext(ctx).WithValues(
		"name", name, "action", lead.Action, "dryRun", lead.DryRun, "policy", t.policy.ID, "rule", lead.Rule, "uid", uid, "node", node,
		"ownerKind", text.Printable(owner.Kind), "owner", owner.Name, "ownerUID", text.Printable(string(owner.UID)),
		"reason", text.Printable(string(t.Warning.Reason)), "message", lead.Message,
		"waitBegan", t.Warning.Since.UTC().Format(time.RFC3339), "wait", t.Warning.Due.Sub(t.Warning.Since), "proof", lead.Proof)
	if lead.Instead != "" {
		retriedInstead.WithLabelValues(string(lead.Instead)).Inc()
		logger = logger.WithValues("notFailJobBecause", lead.Instead)
	}
	if lead.Inferred {
		logger = logger.WithValues("inferred", true)
	} else {
		logger = logger.WithValues("since", lead.Since)
	}
	if lead.DryRun {
		logger.Info(action.would)
	} else {
		logger.Info(action.did)
	}
}

// printable is for an answer of the API server, which may quote a tenant's names or webhook.
func printable(err error) string { return text.Message(err.Error(), "") }
