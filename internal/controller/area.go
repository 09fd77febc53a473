package controller

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// area has the caches of one namespace, or of all. Each fills by itself, so that a permission which one lacks holds up no other.
type area struct {
	// pods has the Pending pods, and marked those that we have marked and that have yet to end.
	// Once a policy infers, pods also has their warnings, and marked the refusals of Jobs' pods.
	pods, marked cache.Cache
	// hasPods and hasWarnings say that those are listed.
	hasPods, hasWarnings atomic.Bool

	mu sync.Mutex
	// keys counts the cached objects that bear on each pod. Listing the caches instead would copy every pod.
	keys map[client.ObjectKey]int
}

func (a *area) count(key client.ObjectKey, n int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.keys[key] += n; a.keys[key] <= 0 {
		delete(a.keys, key)
	}
}

// areas has the key "" if all namespaces are watched.
type areas map[string]*area

func (all areas) of(namespace string) *area {
	if a := all[metav1.NamespaceAll]; a != nil {
		return a
	}
	return all[namespace]
}

func (p *process) addAreas(config *rest.Config) error {
	p.areas = areas{}
	for _, namespace := range p.Scope.watched() {
		scope := p.Scope
		if namespace != metav1.NamespaceAll {
			scope.Namespaces = []string{namespace}
		}
		newCache := func(options cache.Options) (cache.Cache, error) {
			options.HTTPClient, options.Mapper = p.mgr.GetHTTPClient(), p.mgr.GetRESTMapper()
			return cache.New(config, options)
		}
		pods, errPods := newCache(pendingCacheOptions(scope, p.policies.strip))
		marked, errMarked := newCache(markedCacheOptions(scope))
		if err := errors.Join(errPods, errMarked); err != nil {
			return err
		}
		a := &area{pods: pods, marked: marked, keys: map[client.ObjectKey]int{}}
		p.areas[namespace] = a
		if err := errors.Join(p.mgr.Add(pods), p.mgr.Add(marked), p.start(func(ctx context.Context) error { return p.fill(ctx, a) })); err != nil {
			return err
		}
	}
	return nil
}

// fill lists and watches for as long as that takes. A standby's caches are full too.
func (p *process) fill(ctx context.Context, a *area) error {
	inferredFromStart := p.Policy.Infers()
	if !a.pods.WaitForCacheSync(ctx) || !a.marked.WaitForCacheSync(ctx) {
		return ctx.Err()
	}
	if err := errors.Join(p.watch(ctx, a, a.marked, &v1.Pod{}), p.watch(ctx, a, a.pods, &v1.Pod{})); err != nil {
		return err
	}
	a.hasPods.Store(true)
	p.enqueueAll(a)

	select {
	case <-p.policies.inferring:
	case <-ctx.Done():
		return ctx.Err()
	}
	// The cache has kept too little of each pod for a diagnosis.
	if !inferredFromStart {
		if err := errors.Join(a.pods.RemoveInformer(ctx, &v1.Pod{}), p.watch(ctx, a, a.pods, &v1.Pod{})); err != nil {
			return err
		}
	}
	for _, c := range []cache.Cache{a.pods, a.marked} {
		if err := errors.Join(c.IndexField(ctx, &v1.Event{}, eventsByName, nameInEvent), p.watch(ctx, a, c, &v1.Event{})); err != nil {
			return err
		}
	}
	a.hasWarnings.Store(true)
	p.enqueueAll(a)
	return nil
}

// watch has a pod reconciled whenever it, or an event about it, changes.
func (p *process) watch(ctx context.Context, a *area, c cache.Cache, kind client.Object) error {
	informer, err := c.GetInformer(ctx, kind)
	if err != nil {
		return err
	}
	changed := func(object any, n int) {
		if gone, ok := object.(toolscache.DeletedFinalStateUnknown); ok {
			object = gone.Obj
		}
		key := client.ObjectKeyFromObject(object.(client.Object))
		if event, ok := object.(*v1.Event); ok {
			key = keyOf(event)
		}
		a.count(key, n)
		p.enqueue(key)
	}
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
		AddFunc: func(object any) { changed(object, 1) }, UpdateFunc: func(_, object any) { changed(object, 0) }, DeleteFunc: func(object any) { changed(object, -1) },
	})
	return err
}

// enqueueAll also has the pods that went while their cache was refilled, since nothing has counted those down.
func (p *process) enqueueAll(a *area) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for key := range a.keys {
		p.enqueue(key)
	}
}

// areaReader reads from one of the caches of an object's namespace.
type areaReader func(namespace string) client.Reader

func (r areaReader) Get(ctx context.Context, key client.ObjectKey, object client.Object, opts ...client.GetOption) error {
	return r(key.Namespace).Get(ctx, key, object, opts...)
}

func (r areaReader) List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) error {
	return r((&client.ListOptions{}).ApplyOptions(opts).Namespace).List(ctx, list, opts...)
}
