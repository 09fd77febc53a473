package observe

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
)

// Anyone who may edit a namespace can write any number of events there, of any size. These bound what one namespace's take.
const (
	maxEventsOfAPod = 8
	maxMessageBytes = 2048
	maxRefusedJobs  = 5000
)

const (
	// Normal events grow with the whole cluster, so only a reading has those.
	podWarnings = "type=Warning,involvedObject.kind=Pod"
	refusals    = "reason=FailedCreate,involvedObject.kind=Job"
	// refusalLife is two of the longest gaps between the Job controller's events about a refusal that lasts.
	refusalLife = 11 * time.Minute
)

// events has the last few warnings of each cached pod, and the last refusal of each Job, by namespace.
type events struct {
	mu       sync.Mutex
	pods     map[plan.Key]*podEvents
	refusals map[string]map[plan.Key]*v1.Event
}

// podEvents lasts for as long as the pod is Pending. The API server drops an event after an hour, and under a rate limit it may never come again.
type podEvents struct {
	warnings []*v1.Event
	// pullShown has when each container's status last turned to a pull's error.
	pullShown map[string]time.Time
}

// WatchEvents adds the events, until the context ends. They come one at a time, since a list would have to be held whole.
func (c *Cache) WatchEvents(ctx context.Context) {
	for namespace, a := range c.areas {
		for _, selector := range []string{podWarnings, refusals} {
			go func() {
				if cache.WaitForCacheSync(ctx.Done(), a.pending.HasSynced) {
					watchForever(ctx, c.client.CoreV1().Events(namespace).Watch, metav1.ListOptions{FieldSelector: inScope(c.policy.Scope, selector)}, c.takeEvent)
				}
			}()
		}
	}
}

// watchForever begins each watch with the objects that exist.
func watchForever(ctx context.Context, open func(context.Context, metav1.ListOptions) (watch.Interface, error), opts metav1.ListOptions, take func(watch.Event)) {
	const retryPeriod = 5 * time.Second
	wait.NonSlidingUntilWithContext(ctx, func(ctx context.Context) {
		w, err := open(ctx, opts)
		if err != nil {
			log.FromContext(ctx).V(1).Info("Cannot watch", "fields", opts.FieldSelector, "err", err)
			return
		}
		defer context.AfterFunc(ctx, w.Stop)()
		defer w.Stop()
		for event := range w.ResultChan() {
			take(event)
		}
	}, retryPeriod)
}

func (c *Cache) takeEvent(change watch.Event) {
	event, ok := change.Object.(*v1.Event)
	if !ok {
		return
	}
	key, valid := subjectOfEvent(event)
	switch gone := change.Type == watch.Deleted; {
	case !valid || slices.Contains([]string{"FailedScheduling", "BackOff", "Unhealthy"}, event.Reason):
		// Those are the commonest by far, and no cause is inferred from them.
	case key.Kind == policy.JobKind.Kind:
		if c.events.putRefusal(key, slimEvent(event), gone) {
			c.changed(key)
		}
	case !gone:
		if pod, cached, _ := c.areaOf(key.Namespace).pending.GetStore().GetByKey(key.Namespace + "/" + key.Name); cached {
			c.events.putWarning(key, slimEvent(event))
			c.touch(pod)
		}
	}
}

// subjectOfEvent refuses a name that no object can have, and an object in another namespace.
func subjectOfEvent(event *v1.Event) (_ plan.Key, valid bool) {
	about := event.InvolvedObject
	return plan.Key{Namespace: event.Namespace, Kind: about.Kind, Name: about.Name}, about.Namespace == event.Namespace && isName(about.Name)
}

func slimEvent(event *v1.Event) *v1.Event {
	// A slice of a string would keep all of it.
	clip := func(text string, most int) string { return strings.Clone(text[:min(len(text), most)]) }
	const word = 256
	about := event.InvolvedObject
	return &v1.Event{
		ObjectMeta: metav1.ObjectMeta{Namespace: event.Namespace, Name: clip(event.Name, 2*word), CreationTimestamp: event.CreationTimestamp},
		InvolvedObject: v1.ObjectReference{
			APIVersion: clip(about.APIVersion, word), Kind: about.Kind, Namespace: about.Namespace, Name: about.Name,
			UID: types.UID(clip(string(about.UID), word)), FieldPath: clip(about.FieldPath, word),
		},
		Type: v1.EventTypeWarning, Reason: clip(event.Reason, word), Message: clip(event.Message, maxMessageBytes),
		FirstTimestamp: event.FirstTimestamp, LastTimestamp: event.LastTimestamp, EventTime: event.EventTime, Count: event.Count, Series: event.Series,
	}
}

// putWarning makes a new slice each time, so a reader may keep the last.
func (e *events) putWarning(key plan.Key, event *v1.Event) {
	e.mu.Lock()
	defer e.mu.Unlock()
	pod := e.podLocked(key)
	all := append(slices.DeleteFunc(slices.Clone(pod.warnings), func(old *v1.Event) bool { return old.Name == event.Name }), event)
	if len(all) > maxEventsOfAPod {
		all = slices.Delete(all, 0, 1)
	}
	pod.warnings = all
}

// notePullShown returns when that was last noted, or the zero time.
func (e *events) notePullShown(key plan.Key, container string) time.Time {
	e.mu.Lock()
	defer e.mu.Unlock()
	shown := e.podLocked(key).pullShown
	last := shown[container]
	shown[container] = time.Now()
	return last
}

func (e *events) podLocked(key plan.Key) *podEvents {
	if e.pods[key] == nil {
		e.pods[key] = &podEvents{pullShown: map[string]time.Time{}}
	}
	return e.pods[key]
}

// putRefusal reports whether it has changed anything.
func (e *events) putRefusal(job plan.Key, event *v1.Event, gone bool) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	jobs := e.refusals[job.Namespace]
	if jobs == nil {
		jobs = map[plan.Key]*v1.Event{}
	}
	if gone || len(jobs) >= maxRefusedJobs {
		maps.DeleteFunc(jobs, func(_ plan.Key, old *v1.Event) bool { return isOld(old) || gone && old.Name == event.Name })
	}
	old := jobs[job]
	fits := old == nil && len(jobs) < maxRefusedJobs || old != nil && !event.LastTimestamp.Before(&old.LastTimestamp)
	if fits = fits && !gone && !isOld(event); fits {
		jobs[job] = event
	}
	if e.refusals[job.Namespace] = jobs; len(jobs) == 0 {
		delete(e.refusals, job.Namespace)
	}
	return fits
}

func isOld(refusal *v1.Event) bool { return time.Since(refusal.LastTimestamp.Time) >= refusalLife }

func (e *events) forget(pod plan.Key) {
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.pods, pod)
}

// about returns a pod's warnings, or a Job's refusal if that is recent.
func (e *events) about(key plan.Key) []*v1.Event {
	e.mu.Lock()
	defer e.mu.Unlock()
	if refusal := e.refusals[key.Namespace][key]; refusal != nil && !isOld(refusal) {
		return []*v1.Event{refusal}
	}
	if pod := e.pods[key]; pod != nil {
		return pod.warnings
	}
	return nil
}

func (e *events) refusedJobs() (keys []plan.Key) {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, jobs := range e.refusals {
		keys = slices.AppendSeq(keys, maps.Keys(jobs))
	}
	return keys
}
