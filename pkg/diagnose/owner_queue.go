package diagnose

import (
	"cmp"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// Kueue's labels: the queue that an object asks for, the owner of a Workload, and the Workload of a group of pods.
const (
	queueLabel    = "kueue.x-k8s.io/queue-name"
	queuedLabel   = "kueue.x-k8s.io/job-uid"
	podGroupLabel = "kueue.x-k8s.io/pod-group-name"
)

// queuedWork is what is read of Kueue's Workload, beside its conditions.
type queuedWork struct {
	Spec struct {
		Active *bool `json:"active"`
	} `json:"spec"`
	Status struct {
		AdmissionChecks []struct {
			Name    string `json:"name"`
			State   string `json:"state"`
			Message string `json:"message"`
		} `json:"admissionChecks"`
	} `json:"status"`
}

// inQueue says why Kueue has not admitted the entry, or the owner that stands in the queue for it.
func (q *question) inQueue(e *entry) (finding, bool) {
	for ; e != nil; e = e.parent {
		if e.object == nil || e.object.GetLabels()[queueLabel] == "" {
			continue
		}
		labels := e.object.GetLabels()
		need := Need{GroupKind: queuedKind, Namespace: e.ref.Namespace, Labels: queuedLabel + "=" + string(e.object.GetUID()), Optional: true}
		if group := labels[podGroupLabel]; group != "" {
			need.Name, need.Labels = group, ""
		}
		q.want(need)
		if workload := q.addOns().workloads[e.object.GetUID()]; workload != nil {
			f, ok := notAdmitted(workload, labels[queueLabel])
			f.inspects = describeWorkloads
			return f, ok
		}
	}
	return finding{}, false
}

func notAdmitted(workload metav1.Object, queue string) (finding, bool) {
	held := func(reason api.Reason, fix, format string, args ...any) (finding, bool) {
		f := inferred(api.ProblemNotStarted, reason, format, args...)
		f.Fix = fix
		return f, true
	}
	conditions, work := conditionsOf(workload), readAs[queuedWork](workload)
	says := func(kind string, status metav1.ConditionStatus) string {
		if c := meta.FindStatusCondition(conditions, kind); c != nil && c.Status == status {
			return cmp.Or(c.Message, c.Reason)
		}
		return ""
	}
	if active := work.Spec.Active; active != nil && !*active {
		return held(api.ReasonSuspended, "Fix what the message says, and set the Workload's spec.active to true.",
			"%s", joinCause("Workload "+workload.GetName()+" is deactivated, so Kueue will not run it", says("Evicted", metav1.ConditionTrue)))
	}
	if cause := says("QuotaReserved", metav1.ConditionFalse); cause != "" {
		switch infer.Kueue(cause) {
		case infer.QueueIsClosed:
			return held(api.ReasonSuspended, "Have the queue created or started, or correct the label "+queueLabel+".", "queue %q admits nothing: %s", queue, cause)
		case infer.NeverFits:
			return held(api.ReasonQuotaExceeded, "Have the ClusterQueue's resourceGroups cover these requests, or create the workload again with others, or in another queue.",
				"queue %q can never admit it: %s", queue, cause)
		}
		return held(api.ReasonQueued, "", "it is waiting for its turn in queue %q: %s", queue, cause)
	}
	for _, check := range work.Status.AdmissionChecks {
		if check.State != "Ready" {
			return held(api.ReasonQueued, "", "it has quota in queue %q, and admission check %q is %s", queue, check.Name, joinCause(check.State, check.Message))
		}
	}
	if meta.IsStatusConditionTrue(conditions, "Admitted") {
		return held(api.ReasonAwaitingComponent, "Wait. If it lasts, read the logs of Kueue's controller: a webhook may refuse its update.", "queue %q has admitted it, but Kueue has not started it", queue)
	}
	return finding{}, false
}

// volcanoGroupAnnotation names the PodGroup that stands in Volcano's queue for a pod.
const volcanoGroupAnnotation = "scheduling.k8s.io/group-name"

var volcanoGroupKind = schema.GroupKind{Group: "scheduling.volcano.sh", Kind: "PodGroup"}

// inVolcanosQueue is for a pod whose group has yet to be let in. Only the group's events say why.
func (q *question) inVolcanosQueue(pod *v1.Pod) (finding, bool) {
	name := pod.Annotations[volcanoGroupAnnotation]
	group := q.detail(volcanoGroupKind, pod.Namespace, name)
	if phase, _, _ := unstructured.NestedString(fieldsOf(group), "status", "phase"); phase != "Pending" {
		return finding{}, false
	}
	f := inferred(api.ProblemScheduling, api.ReasonQueued, "the pod's PodGroup %q is waiting in Volcano's queue", name)
	// The queue's own refusals are Normal events. The warnings only count the pods.
	events := q.eventsOf(q.entries[newRef(volcanoGroupKind, pod.Namespace, name)])
	if i := slices.IndexFunc(events, func(e *v1.Event) bool { return e.Reason == "Unschedulable" && e.Type == v1.EventTypeNormal }); i >= 0 {
		f.Message += ": " + eventText(events[i])
	}
	return f, true
}
