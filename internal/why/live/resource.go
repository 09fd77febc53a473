package live

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

const (
	pageSize = 500
	// pageTimeout is the API server's own limit on a request. It ends the wait
	// for a server that accepts a connection and never answers.
	pageTimeout = time.Minute
)

// resource is one type of object, and what is known of it.
type resource struct {
	name  string
	kind  schema.GroupKind
	list  func(context.Context, metav1.ListOptions) (runtime.Object, error)
	watch func(context.Context, metav1.ListOptions) (watch.Interface, error)

	objects map[types.NamespacedName]runtime.Object
	version string
	// denied is the API server's refusal to list it.
	denied error
}

type client[List runtime.Object] interface {
	List(context.Context, metav1.ListOptions) (List, error)
	Watch(context.Context, metav1.ListOptions) (watch.Interface, error)
}

func newResource[List runtime.Object](name string, kind schema.GroupKind, c client[List]) *resource {
	list := func(ctx context.Context, opts metav1.ListOptions) (runtime.Object, error) { return c.List(ctx, opts) }
	return &resource{name: name, kind: kind, list: list, watch: c.Watch, objects: map[types.NamespacedName]runtime.Object{}}
}

// load lists page by page, and strips each page before it asks for the next.
func (r *resource) load(ctx context.Context) error {
	opts := metav1.ListOptions{Limit: pageSize}
	for {
		pageCtx, cancel := context.WithTimeout(ctx, pageTimeout)
		page, err := r.list(pageCtx, opts)
		cancel()
		if err != nil {
			return err
		}
		if err := meta.EachListItem(page, func(obj runtime.Object) error { return r.apply(watch.Added, obj) }); err != nil {
			return err
		}
		list, err := meta.ListAccessor(page)
		if err != nil {
			return err
		}
		if r.version, opts.Continue = list.GetResourceVersion(), list.GetContinue(); opts.Continue == "" {
			return nil
		}
	}
}

func (r *resource) apply(change watch.EventType, obj runtime.Object) error {
	object, err := meta.Accessor(obj)
	if err != nil {
		return err
	}
	key := types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName()}
	if change == watch.Deleted {
		delete(r.objects, key)
		return nil
	}
	// The metadata API does not say what the object is.
	if partial, ok := obj.(*metav1.PartialObjectMetadata); ok {
		partial.SetGroupVersionKind(r.kind.WithVersion("v1"))
	}
	diagnose.Strip(obj)
	r.objects[key] = obj
	return nil
}
