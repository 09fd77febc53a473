package examples

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"github.com/podstartup/podstartup/test/cluster"
)

// Recorder keeps every version of every pod in the cluster, and every event,
// from one watch of each. The watches resume after an API outage.
type Recorder struct {
	mu         sync.Mutex
	namespaces map[string]*record
}

// Event is the latest state of an event, and when its first state arrived.
type Event struct {
	*v1.Event
	Seen time.Time
}

type record struct {
	pods   History
	events []Event
	// changed is closed and replaced on every change.
	changed chan struct{}
}

// NewRecorder records until ctx ends.
func NewRecorder(ctx context.Context, client kubernetes.Interface) (*Recorder, error) {
	r := &Recorder{namespaces: map[string]*record{}}
	return r, errors.Join(
		inform(ctx, client, "pods", &v1.Pod{}, r.addPod),
		inform(ctx, client, "events", &v1.Event{}, r.addEvent),
	)
}

func (r *Recorder) addPod(pod *v1.Pod, gone bool) {
	r.change(pod.Namespace, func(rec *record) {
		rec.pods = append(rec.pods, Version{Pod: pod, Seen: time.Now(), Gone: gone})
	})
}

func (r *Recorder) addEvent(event *v1.Event, _ bool) {
	r.change(event.Namespace, func(rec *record) {
		if i := slices.IndexFunc(rec.events, func(e Event) bool { return e.UID == event.UID }); i >= 0 {
			rec.events[i].Event = event
			return
		}
		rec.events = append(rec.events, Event{Event: event, Seen: time.Now()})
	})
}

func (r *Recorder) change(namespace string, change func(*record)) {
	r.with(namespace, func(rec *record) {
		change(rec)
		close(rec.changed)
		rec.changed = make(chan struct{})
	})
}

func (r *Recorder) with(namespace string, use func(*record)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.namespaces[namespace] == nil {
		r.namespaces[namespace] = &record{changed: make(chan struct{})}
	}
	use(r.namespaces[namespace])
}

// Pods returns the versions of all the pods in a namespace.
func (r *Recorder) Pods(namespace string) (h History) {
	r.with(namespace, func(rec *record) { h = slices.Clip(rec.pods) })
	return h
}

// Pod returns the versions of every pod that has had this name.
func (r *Recorder) Pod(namespace, name string) History {
	return slices.DeleteFunc(slices.Clone(r.Pods(namespace)), func(v Version) bool { return v.Name != name })
}

// Events returns a namespace's events in order of arrival: all, or those with one of these reasons.
func (r *Recorder) Events(namespace string, reasons ...string) (events []Event) {
	r.with(namespace, func(rec *record) { events = slices.Clone(rec.events) })
	return slices.DeleteFunc(events, func(e Event) bool { return len(reasons) > 0 && !slices.Contains(reasons, e.Reason) })
}

// Wait calls check after each change in a namespace until it returns nil.
// After [cluster.Patience], or when ctx ends, it returns check's last error and the latest warnings.
func (r *Recorder) Wait(ctx context.Context, namespace string, check func() error) error {
	ctx, cancel := context.WithTimeout(ctx, cluster.Patience)
	defer cancel()
	for {
		var changed <-chan struct{}
		r.with(namespace, func(rec *record) { changed = rec.changed })
		err := check()
		if err == nil {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return fmt.Errorf("namespace %s: %w (%w)%s", namespace, err, ctx.Err(), r.warnings(namespace))
		}
	}
}

// warnings lists the last few, which may be all that is left of a failure once its cluster is gone.
func (r *Recorder) warnings(namespace string) string {
	const most = 4
	events := slices.DeleteFunc(r.Events(namespace), func(e Event) bool { return e.Type != v1.EventTypeWarning })
	var list strings.Builder
	for _, e := range events[max(0, len(events)-most):] {
		fmt.Fprintf(&list, "; %s %s: %s %.300q", e.InvolvedObject.Kind, e.InvolvedObject.Name, e.Reason, e.Message)
	}
	return list.String()
}

// WaitPod returns the first version, from the current one on, that matches every predicate.
func (r *Recorder) WaitPod(ctx context.Context, namespace, name string, predicates ...Predicate) (Version, error) {
	from := max(len(r.Pod(namespace, name))-1, 0)
	var found Version
	err := r.Wait(ctx, namespace, func() error {
		history := r.Pod(namespace, name)
		var ok bool
		if found, ok = history[from:].First(func(pod *v1.Pod) bool {
			return !slices.ContainsFunc(predicates, func(match Predicate) bool { return !match(pod) })
		}); !ok {
			return fmt.Errorf("pod %s is not in the awaited state: %s", name, Describe(history.Last().Pod))
		}
		return nil
	})
	return found, err
}

// WaitGone returns the last version of a pod, once it is removed from the API server.
func (r *Recorder) WaitGone(ctx context.Context, namespace, name string) (Version, error) {
	var last Version
	err := r.Wait(ctx, namespace, func() error {
		if last = r.Pod(namespace, name).Last(); !last.Gone {
			return fmt.Errorf("pod %s is not gone: %s", name, Describe(last.Pod))
		}
		return nil
	})
	return last, err
}

// WaitEvent returns the namespace's first event with this reason.
func (r *Recorder) WaitEvent(ctx context.Context, namespace, reason string) (Event, error) {
	var found Event
	err := r.Wait(ctx, namespace, func() error {
		events := r.Events(namespace, reason)
		if len(events) == 0 {
			return fmt.Errorf("no %s event", reason)
		}
		found = events[0]
		return nil
	})
	return found, err
}

// inform passes each version of a core resource to handle, and returns once the existing objects are in.
func inform[T runtime.Object](ctx context.Context, client kubernetes.Interface, resource string, kind T, handle func(obj T, gone bool)) error {
	deliver := func(obj any, gone bool) {
		if tombstone, ok := obj.(cache.DeletedFinalStateUnknown); ok {
			obj = tombstone.Obj
		}
		if typed, ok := obj.(T); ok {
			handle(typed, gone)
		}
	}
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ListerWatcher: cache.NewListWatchFromClient(client.CoreV1().RESTClient(), resource, metav1.NamespaceAll, fields.Everything()),
		ObjectType:    kind,
		Handler: cache.ResourceEventHandlerFuncs{
			AddFunc:    func(obj any) { deliver(obj, false) },
			UpdateFunc: func(_, obj any) { deliver(obj, false) },
			DeleteFunc: func(obj any) { deliver(obj, true) },
		},
	})
	go informer.RunWithContext(ctx)

	syncCtx, cancel := context.WithTimeout(ctx, cluster.Patience)
	defer cancel()
	if !cache.WaitForCacheSync(syncCtx.Done(), informer.HasSynced) {
		return fmt.Errorf("watching %s: %w", resource, syncCtx.Err())
	}
	return nil
}
