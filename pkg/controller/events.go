package controller

import (
	"context"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// eventsByPod indexes the cache's events by the name of their pod.
const eventsByPod = "involvedObject.name"

// eventCache holds only warnings. Normal events are many, and tell of progress that the next attempt would show too.
func eventCache(inScope []fields.Selector) cache.ByObject {
	warnings := fields.Set{"type": v1.EventTypeWarning, "involvedObject.kind": "Pod"}.AsSelector()
	return cache.ByObject{Field: fields.AndSelectors(append([]fields.Selector{warnings}, inScope...)...), Label: labels.Everything()}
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

func watchEvents(mgr manager.Manager, b *builder.Builder) error {
	podOf := func(event client.Object) []string {
		if name := event.(*v1.Event).InvolvedObject.Name; name != "" {
			return []string{name}
		}
		return nil
	}
	b.Watches(&v1.Event{}, handler.EnqueueRequestsFromMapFunc(func(_ context.Context, event client.Object) (requests []reconcile.Request) {
		for _, name := range podOf(event) {
			requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKey{Namespace: event.GetNamespace(), Name: name}})
		}
		return requests
	}))
	return mgr.GetFieldIndexer().IndexField(context.Background(), &v1.Event{}, eventsByPod, podOf)
}
