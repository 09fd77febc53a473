package controller

import (
	"context"
	"fmt"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// eventsByName selects events by the name of their object, in the cache as in the API server.
const eventsByName = "involvedObject.name"

func eventsOf(ctx context.Context, from client.Reader, pod *v1.Pod) ([]v1.Event, error) {
	return eventsAbout(ctx, from, client.ObjectKeyFromObject(pod))
}

func eventsAbout(ctx context.Context, from client.Reader, key client.ObjectKey) ([]v1.Event, error) {
	var events v1.EventList
	if err := from.List(ctx, &events, client.InNamespace(key.Namespace), client.MatchingFields{eventsByName: key.Name}); err != nil {
		return nil, fmt.Errorf("read the events of %q: %w", key.Name, err)
	}
	return events.Items, nil
}

var (
	// podWarnings start a wait. Normal events grow with the whole cluster, so a pod's are read before it is ended.
	podWarnings = fields.Set{"type": v1.EventTypeWarning, "involvedObject.kind": "Pod"}
	refusals    = fields.Set{"reason": "FailedCreate", "involvedObject.kind": jobKind.Kind}
)

func isAboutRefusal(event *v1.Event) bool {
	return refusals.AsSelector().Matches(fields.Set{"reason": event.Reason, "involvedObject.kind": event.InvolvedObject.Kind})
}

// keyOf names the pod, or the stand-in, that an event is about.
func keyOf(event *v1.Event) client.ObjectKey {
	if isAboutRefusal(event) {
		return client.ObjectKey{Namespace: event.Namespace, Name: jobPrefix + event.InvolvedObject.Name}
	}
	return client.ObjectKey{Namespace: event.Namespace, Name: event.InvolvedObject.Name}
}

func (s Scope) eventCache(matching fields.Set) map[client.Object]cache.ByObject {
	return map[client.Object]cache.ByObject{&v1.Event{}: {Field: s.fields(matching.AsSelector()), Label: labels.Everything()}}
}

func stripEvent(event *v1.Event) *v1.Event {
	slim := &v1.Event{ObjectMeta: metav1.ObjectMeta{Namespace: event.Namespace, Name: event.Name, ResourceVersion: event.ResourceVersion}}
	switch event.Reason {
	case "FailedScheduling", "BackOff", "Unhealthy": // The commonest by far, and nothing is inferred from them.
		return slim
	}
	slim.CreationTimestamp, slim.InvolvedObject, slim.Type, slim.Reason, slim.Message = event.CreationTimestamp, event.InvolvedObject, event.Type, event.Reason, event.Message
	slim.FirstTimestamp, slim.LastTimestamp, slim.EventTime, slim.Count, slim.Series = event.FirstTimestamp, event.LastTimestamp, event.EventTime, event.Count, event.Series
	return slim
}

func nameInEvent(event client.Object) []string {
	if name := event.(*v1.Event).InvolvedObject.Name; name != "" {
		return []string{name}
	}
	return nil
}
