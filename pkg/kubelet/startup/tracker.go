// Package startup decides the FailedToStartup condition of a kubelet's pods.
//
// The kubelet records the result of each step of a pod's start as a fact. One
// reconcile for each pod looks at the node, evaluates the facts, and hands a
// verdict to the status manager.
package startup

import (
	"context"
	"io/fs"
	"os"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// Kubelet is the rest of the kubelet.
type Kubelet interface {
	// Objects reads the caches that the kubelet starts containers from.
	cause.Objects

	// Pod returns the latest spec, with the status that the API server last showed.
	Pod(uid types.UID) (*v1.Pod, bool)
	// Status returns the kubelet's own latest status, once the pod has had a sync.
	Status(uid types.UID) (v1.PodStatus, bool)
	IsMounted(pod *v1.Pod, volume string) bool
	// ParseImage is the parser that the kubelet uses before a pull.
	ParseImage(image string) error
	// ImageID returns "" if the node lacks the image.
	ImageID(ctx context.Context, image string) (string, error)
	// CheckEnvironment returns the error that the container's start would have by the time its variables are read and its subPathExprs expanded.
	CheckEnvironment(ctx context.Context, pod *v1.Pod, container string) error

	// SetVerdict hands the verdict to the status manager. It does not block.
	SetVerdict(ctx context.Context, uid types.UID, verdict cause.Verdict)
}

// Options is what a Tracker needs.
type Options struct {
	Kubelet  Kubelet
	Recorder record.EventRecorder
	Clock    clock.WithTicker
	Metrics  Metrics
	// Clients prove the causes that no watch shows.
	Clients
	// ObjectsWatched is whether the kubelet's caches follow watches, so that
	// reading them costs the API server nothing.
	ObjectsWatched bool
	// SeccompRoot is the folder of the node's seccomp profiles.
	SeccompRoot string
	// Retrier, if set, is told to retry a pod as soon as a cause is mended.
	Retrier Retrier //series:retry
	// Ender, if set, is told to fail a pod at its deadline.
	Ender Ender //series:ours
}

// Tracker decides the condition. A nil Tracker is one whose gate is off: every
// exported method is safe on it and does nothing.
type Tracker struct {
	opts      Options
	stat      func(path string) (fs.FileInfo, error)
	queue     workqueue.TypedDelayingInterface[types.UID]
	deadlines *deadlines //series:ours

	// mu guards the map, and nothing is called under it.
	mu sync.Mutex
	// pods has no entry for a pod that never failed a step.
	pods map[types.UID]*podState
}

// podState is held from a pod's first failed step until it runs or terminates.
type podState struct {
	uid       types.UID
	namespace string
	objects   sets.Set[string]

	// mu is never held over a read of the node or the API server, so the kubelet's goroutines may take it.
	mu        sync.Mutex
	facts     facts
	published cause.Verdict
	forgotten bool
	// freed is whether a retry would get further than the last attempt.
	freed bool //series:retry

	// reading has a key for each read that has yet to return.
	reading sync.Map

	// The rest belongs to the pod's reconcile.
	looked int
	// asked is the last question about each site that the API server was put.
	asked map[cause.Site]question
	// remountAt is when to try a mount again whose fix no look would show.
	remountAt time.Time //series:retry

	deadlineState //series:ours
}

// NewTracker returns a Tracker that has yet to be started.
func NewTracker(opts Options) *Tracker {
	return &Tracker{
		opts:      opts,
		stat:      os.Stat,
		queue:     workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[types.UID]{Clock: opts.Clock}),
		pods:      map[types.UID]*podState{},
		deadlines: newDeadlines(), //series:ours
	}
}

// Start reconciles pods until the context ends.
func (t *Tracker) Start(ctx context.Context) {
	if t != nil {
		go t.serve(ctx)
	}
}

// serve gives each pod a goroutine for its turn, so that none waits for
// another's reads. The queue hands out a pod only once at a time.
func (t *Tracker) serve(ctx context.Context) {
	context.AfterFunc(ctx, t.queue.ShutDown)
	for {
		uid, shutDown := t.queue.Get()
		if shutDown {
			return
		}
		go func() {
			defer t.queue.Done(uid)
			t.reconcile(ctx, uid)
		}()
	}
}

// RemoveOrphans forgets every pod that is not among the given ones.
func (t *Tracker) RemoveOrphans(uids map[types.UID]bool) {
	if t == nil {
		return
	}
	for _, p := range t.tracked(func(p *podState) bool { return !uids[p.uid] }) {
		p.mu.Lock()
		t.forgetLocked(p)
		p.mu.Unlock()
	}
}

// lookUp returns the pod's state, or nil.
func (t *Tracker) lookUp(uid types.UID) *podState {
	if t == nil {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.pods[uid]
}

func (t *Tracker) tracked(match func(*podState) bool) (pods []*podState) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, p := range t.pods {
		if match(p) {
			pods = append(pods, p)
		}
	}
	return pods
}

// track returns the state kept under the UID, creating it for the pod if need be.
func (t *Tracker) track(uid types.UID, pod *v1.Pod) *podState {
	t.mu.Lock()
	defer t.mu.Unlock()
	p := t.pods[uid]
	if p == nil {
		p = &podState{uid: uid, namespace: pod.Namespace, objects: cause.ObjectNames(pod), asked: map[cause.Site]question{}}
		t.pods[uid] = p
		t.opts.Metrics.TrackedPods.Inc()
	}
	return p
}

func (t *Tracker) forgetLocked(p *podState) {
	if p.forgotten {
		return
	}
	t.opts.Metrics.countFailing(p.published, -1)
	t.opts.Metrics.TrackedPods.Dec()
	p.forgotten, p.facts = true, facts{}
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.pods, p.uid)
}
