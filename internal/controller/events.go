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
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// eventsByPod selects events by the name of their pod, in the cache as in the API server.
const eventsByPod = "involvedObject.name"

func eventsOf(ctx context.Context, from client.Reader, pod *v1.Pod) ([]v1.Event, error) {
	var events v1.EventList
	if err := from.List(ctx, &events, client.InNamespace(pod.Namespace), client.MatchingFields{eventsByPod: pod.Name}); err != nil {
		return nil, fmt.Errorf("read the events of pod %q: %w", pod.Name, err)
	}
	return events.Items, nil
}

// eventCache holds only warnings, which start a wait. Normal events grow with the whole cluster, so a pod's are read before it is ended.
func eventCache(scope Scope) cache.ByObject {
	warnings := fields.Set{"type": v1.EventTypeWarning, "involvedObject.kind": "Pod"}.AsSelector()
	return cache.ByObject{Field: scope.fields(warnings), Label: labels.Everything()}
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

func podOfEvent(event client.Object) []string {
	if name := event.(*v1.Event).InvolvedObject.Name; name != "" {
		return []string{name}
	}
	return nil
}

func requestsForEvent(_ context.Context, event client.Object) (requests []reconcile.Request) {
	for _, name := range podOfEvent(event) {
		requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKey{Namespace: event.GetNamespace(), Name: name}})
	}
	return requests
}
