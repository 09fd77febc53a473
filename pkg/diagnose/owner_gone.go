package diagnose

import (
	"slices"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// gonePods returns what last held up each of the owner's pods that no longer exist.
func (q *question) gonePods(e *entry) (records []record) {
	var spec v1.PodSpec
	if job, ok := e.object.(*batchv1.Job); ok {
		spec = job.Spec.Template.Spec
	}
	refs, listed := slices.Clone(e.gone), sets.New(e.gone...)
	if e.is(jobKind, daemonSetKind, statefulSetKind) {
		for _, event := range q.eventsOf(e) {
			// A StatefulSet's pods keep their names, so the events of the last may stand beside those of the next.
			name, ok := infer.NamedPod(eventText(event))
			if ref := newRef(podKind, e.ref.Namespace, name); ok && !listed.Has(ref) && (q.entries[ref] == nil || e.is(statefulSetKind)) {
				refs = append(refs, ref)
				listed.Insert(ref)
			}
		}
	}
	for _, ref := range refs {
		for _, events := range q.eventsOfGone(ref) {
			if last := lastSeen(events[0]); !last.Before(e.created()) {
				if f, ok := lastWord(ref, &spec, events); ok {
					f.logs, f.Container = "", Container{}
					records = append(records, record{finding: f.at(e.ref, 1), pod: ref.Name, time: last})
				}
			}
		}
	}
	return records
}

// eventsOfGone returns the events of each pod that once had this name, newest first.
func (q *question) eventsOfGone(ref Ref) [][]*v1.Event {
	events := q.eventsOf(&entry{ref: ref})
	if e := q.entries[ref]; e != nil {
		events = slices.DeleteFunc(events, e.isSubjectOf)
	}
	return byObject(events)
}

// LastWord returns what its events say of a pod that the snapshot does not hold, or nil.
func (x *Index) LastWord(namespace, name string) *Blocker {
	q, ref := &question{Index: x}, newRef(podKind, namespace, name)
	if byPod := q.eventsOfGone(ref); len(byPod) > 0 {
		if f, ok := lastWord(ref, &v1.PodSpec{}, byPod[0]); ok {
			return &q.merge([]finding{f.at(ref, 1)})[0]
		}
	}
	return nil
}

// lastWord takes the kubelet's verdict, or else diagnoses the pod as its template and its events show it at the end.
func lastWord(ref Ref, template *v1.PodSpec, events []*v1.Event) (finding, bool) {
	// A kubelet forgets a pod's Secrets and ConfigMaps as it ends the pod, and a last try may fail for that alone.
	if len(events) > 1 && infer.IsUnregistered(events[0].Message) {
		return lastWord(ref, template, events[1:])
	}
	pod := &v1.Pod{Spec: *template, Status: v1.PodStatus{Phase: v1.PodPending}}
	pod.Name, pod.Namespace, pod.UID = ref.Name, ref.Namespace, events[0].InvolvedObject.UID
	for _, event := range events {
		switch text := eventText(event); {
		case event.Reason == api.EventStartupResolved:
			pod.Status.Conditions = append(pod.Status.Conditions,
				v1.PodCondition{Type: api.PodFailedToStartup, Status: v1.ConditionFalse, LastTransitionTime: event.LastTimestamp})
		case event.Reason == api.EventFailedToStartup && api.Condition(&pod.Status) == nil:
			reason, message, _ := strings.Cut(text, ": ")
			return reported(api.Reason(reason), message), true
		case isRefusal(event.Reason) || event.Reason == "Evicted" || event.Reason == "Preempting":
			return endedByNode(pod, event.Reason, text), true
		}
	}
	if last := events[0]; last.Reason == "FailedScheduling" {
		pod.Spec.NodeName = ""
		pod.Status.Conditions = []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionFalse, Message: eventText(last)}}
	} else {
		pod.Spec.NodeName = "gone"
	}
	for _, c := range containersOf(pod) {
		own := c.events(slices.Clone(events))
		if f, ok := lastRun(c, own); ok {
			return f, true
		}
		if status := lastStatus(c, own); c.init {
			pod.Status.InitContainerStatuses = append(pod.Status.InitContainerStatuses, status)
		} else {
			pod.Status.ContainerStatuses = append(pod.Status.ContainerStatuses, status)
		}
	}
	e := &entry{ref: ref, object: pod}
	then := &question{Index: &Index{now: lastSeen(events[0]), events: map[Ref][]*v1.Event{ref: events}, nodes: NewNodes(nil)}, picked: e}
	then.podGroups, then.addOns = then.groupPods, then.readAddOns
	findings := then.pod(e, pod)
	if len(findings) == 0 || findings[0].Problem == api.ProblemNotReady {
		return finding{}, false
	}
	findings[0].Inferred, findings[0].Since = true, time.Time{}
	return findings[0], true
}

// lastRun finds a container that kept ending. Its exit code went with the pod.
func lastRun(c container, events []*v1.Event) (finding, bool) {
	// One that ran on until its pod was stopped had got over whatever came before.
	if started := newest(events, "Started"); started != nil && events[0].Reason == "Killing" && infer.FailedProbe(events[0].Message) == "" &&
		lastSeen(events[0]).Sub(lastSeen(started)) > time.Minute {
		return finding{}, false
	}
	if newest(events, "FailedPostStartHook") != nil {
		return hookFailed(api.ProblemFailed, c), true
	}
	for _, p := range probesOf(c, events) {
		if len(p.kills) > 0 {
			return p.finding(api.ProblemFailed, p.reason, "%s was killed for failing its %s", c), true
		}
	}
	if failed := newest(events, "Failed"); failed != nil && infer.IsExecError(failed.Message) {
		return cannotRun(api.ProblemFailed, c, failed.Message), true
	}
	if backOff := newest(events, "BackOff"); backOff != nil && infer.IsCrashLoop(backOff.Message) {
		return inferred(api.ProblemFailed, api.ReasonProcessExited, "%s kept exiting, and its pod is gone", c), true
	}
	return finding{}, false
}

func lastStatus(c container, events []*v1.Event) v1.ContainerStatus {
	waiting := &v1.ContainerStateWaiting{}
	for _, event := range events {
		if event.Reason == "Pulled" || event.Reason == "Started" {
			break
		}
		if _, _, failed := infer.FailedPull(eventText(event)); failed {
			waiting.Reason = "ImagePullBackOff"
		} else if event.Reason == "ErrImageNeverPull" {
			waiting.Reason, waiting.Message = event.Reason, eventText(event)
		}
	}
	return v1.ContainerStatus{Name: c.spec.Name, State: v1.ContainerState{Waiting: waiting}}
}
