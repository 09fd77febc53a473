package lookup

import (
	"context"
	"errors"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	metainternalversion "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// source is one list, and the store that a reflector keeps it in.
type source struct {
	cache.Store
	cluster *Cluster
	need    diagnose.Need
	// isTarget says that the user named the object, so that its last state counts though it is gone a moment later.
	isTarget bool
	stop     context.CancelFunc
	// tried is closed once the first list has ended, well or not.
	tried    chan struct{}
	setTried func()
	changes  chan<- struct{}

	mu       sync.Mutex
	resource string
	// err is that of the last list.
	err error
	// deleted is a target that is still in the store.
	deleted any
}

var errUnanswered = errors.New("the API server has not answered yet")

func newSource(c *Cluster, need diagnose.Need, changes chan<- struct{}) *source {
	s := &source{Store: cache.NewStore(cache.MetaNamespaceKeyFunc), cluster: c, need: need, tried: make(chan struct{}), changes: changes}
	plural, _ := meta.UnsafeGuessKindToResource(need.WithVersion(""))
	s.resource, s.err = plural.GroupResource().String(), errUnanswered
	s.setTried = sync.OnceFunc(func() { close(s.tried) })
	return s
}

func (s *source) status() (resource string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.resource, s.err
}

func (s *source) listed(err error) {
	var resource string
	// Looking for a kind that does not exist would cost another request each time.
	if err != nil && !meta.IsNoMatchError(err) {
		// It has the resource's name even with an error.
		c, _ := s.cluster.client(s.need.GroupKind, s.need.Namespace)
		resource = c.resource
	}
	s.mu.Lock()
	s.resource, s.err = resource, err
	s.mu.Unlock()
	s.setTried()
	s.changed()
}

func (s *source) changed() {
	select {
	case s.changes <- struct{}{}:
	default:
	}
}

// list is the reflector's.
func (s *source) list(ctx context.Context) (*metainternalversion.List, error) {
	all, err := s.cluster.list(ctx, s.need)
	if err != nil {
		s.listed(err)
	}
	return all, err
}

func (s *source) listOnce(ctx context.Context, list Lister) {
	objects, err := list(ctx, s.need)
	for _, obj := range objects {
		err = errors.Join(err, s.Store.Add(obj))
	}
	s.listed(err)
}

// reflect keeps the store current. Where a watch is refused, its lists with their back-off stand in.
func (s *source) reflect(ctx context.Context) {
	lw := &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, _ metav1.ListOptions) (runtime.Object, error) { return s.list(ctx) },
		WatchFuncWithContext: func(ctx context.Context, opts metav1.ListOptions) (w watch.Interface, _ error) {
			c, err := s.cluster.client(s.need.GroupKind, s.need.Namespace)
			if err == nil {
				w, err = c.watch(ctx, narrow(s.need, opts))
			}
			if err != nil {
				// Of an error whose type it knows, the reflector would retry only the watch, and an outage would go unseen.
				return nil, errors.New(err.Error())
			}
			return w, nil
		},
	}
	cache.NewReflectorWithOptions(cache.ToListWatcherWithWatchListSemantics(lw, s), nil, s, cache.ReflectorOptions{TypeDescription: s.need.Kind}).RunWithContext(ctx)
}

// IsWatchListSemanticsUnSupported makes the reflector begin with a list, which needs no permission to watch.
func (*source) IsWatchListSemanticsUnSupported() bool { return true }

// Replace takes what list returned.
func (s *source) Replace(objects []any, version string) error {
	err := s.Store.Replace(objects, version)
	s.listed(err)
	return err
}

// Add takes an object from the watch.
func (s *source) Add(obj any) error {
	object := obj.(runtime.Object)
	if !s.need.Keeps(object) {
		return nil
	}
	defer s.changed()
	diagnose.Strip(object)
	return s.Store.Add(obj)
}

// Update is Add.
func (s *source) Update(obj any) error { return s.Add(obj) }

// Delete leaves a target in the store for one more answer.
func (s *source) Delete(obj any) error {
	if s.isTarget {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.deleted = obj
		return s.Add(obj)
	}
	defer s.changed()
	return s.Store.Delete(obj)
}

// forgetting returns a function that removes a deleted target, if one is in the store now.
func (s *source) forgetting() func() {
	s.mu.Lock()
	defer s.mu.Unlock()
	deleted := s.deleted
	s.deleted = nil
	return func() {
		if deleted == nil {
			return
		}
		// An object that has a key is always found and deleted without error.
		if stored, _, _ := s.Get(deleted); stored == deleted {
			_ = s.Store.Delete(deleted)
		}
	}
}
