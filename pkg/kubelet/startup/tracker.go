// Package startup decides the FailedToStartup condition of the kubelet's pods.
//
// The kubelet records the result of each step of a pod's start. When a step has failed, the pod's reconcile
// asks each [Cause] what could be wrong there, looks whether it is, and hands a [Verdict] to the status manager.
// That runs apart from the pod worker, which may wait minutes for a volume or a pull.
//
// True means that something must still be created or changed. Consumers end pods on it, so a false True is the worst
// mistake. What cannot be read proves nothing, and what the pod's own start may yet provide is not missing.
package startup

import (
	"context"
	"maps"
	"slices"
	"sync"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
)

// Kubelet is the rest of the kubelet.
type Kubelet interface {
	Node
	// Pod returns the latest spec.
	Pod(uid types.UID) (*v1.Pod, bool)
	// Status returns the kubelet's own latest status, once the pod has had a sync.
	Status(uid types.UID) (v1.PodStatus, bool)
	MountedVolumes(pod *v1.Pod) []string
	// SetVerdict takes a verdict that differs from the last. It must not block.
	SetVerdict(ctx context.Context, uid types.UID, pod *v1.Pod, last, verdict Verdict)
	// CountPods takes a change in the number of tracked pods that have such a verdict.
	CountPods(verdict Verdict, change float64)
}

// Tracker decides the condition. The methods that the kubelet calls do nothing on a nil Tracker.
type Tracker struct {
	kubelet   Kubelet
	causes    []*Cause
	listeners []Listener //series:listeners
	queue     workqueue.TypedDelayingInterface[types.UID]

	// mu guards only the map. A pod's lock is taken before it.
	mu sync.Mutex
	// pods has an entry from a pod's first failure until it runs or terminates.
	pods map[types.UID]*podState
}

type podState struct {
	uid types.UID
	// mu is never held over a read of the node, so the pod worker may take it.
	mu sync.Mutex
	facts
	recorded  *Pod //series:causes
	published Verdict
	forgotten bool
}

// NewTracker returns a Tracker that knows these causes, and has yet to be started.
func NewTracker(kubelet Kubelet, causes []*Cause) *Tracker {
	return &Tracker{kubelet: kubelet, causes: causes, queue: workqueue.NewTypedDelayingQueue[types.UID](), pods: map[types.UID]*podState{}}
}

// Start reconciles pods until the context ends. Each gets a goroutine for its turn, so that none waits for another's reads.
func (t *Tracker) Start(ctx context.Context) {
	if t == nil {
		return
	}
	context.AfterFunc(ctx, t.queue.ShutDown)
	go func() {
		for uid, done := t.queue.Get(); !done; uid, done = t.queue.Get() {
			go t.reconcile(ctx, uid)
		}
	}()
}

// Record takes the result of a step. err is nil if the step passed.
func (t *Tracker) Record(pod *v1.Pod, site Site, step Step, err error) {
	if t == nil {
		return
	}
	if isHealthy := err == nil && t.lookUp(pod.UID) == nil; isHealthy {
		return
	}
	t.update(pod.UID, func(p *podState) {
		reached := step
		if err != nil {
			reached--
			p.openAt(site, step).failures++
			p.openAt(site, step).errors.add(Recognized(t.causes, Failure{p.indexOf(pod), site, step, err})) //series:causes
		}
		p.pass(site, reached)
		// Mounts and the sandbox hold up the whole pod, so a later step shows that they have passed.
		if step > StepMount {
			p.passAll(min(reached, StepSandbox))
		}
	})
}

// PodChanged has a tracked pod judged again.
func (t *Tracker) PodChanged(uid types.UID) {
	if t != nil && t.lookUp(uid) != nil {
		t.queue.Add(uid)
	}
}

// RemoveOrphans forgets every pod that is not among the given ones.
func (t *Tracker) RemoveOrphans(uids map[types.UID]bool) {
	if t == nil {
		return
	}
	t.mu.Lock()
	pods := slices.Collect(maps.Values(t.pods))
	t.mu.Unlock()
	for _, p := range pods {
		if !uids[p.uid] {
			p.mu.Lock()
			t.forgetLocked(p)
			p.mu.Unlock()
		}
	}
	//series:begin listeners
	for _, listener := range t.listeners {
		listener.RemoveOrphans(uids)
	}
	//series:end
}

func (t *Tracker) lookUp(uid types.UID) *podState {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.pods[uid]
}

// update changes a pod's state, which it creates if need be, and has the pod judged.
func (t *Tracker) update(uid types.UID, change func(*podState)) {
	t.mu.Lock()
	p := t.pods[uid]
	if p == nil {
		p = &podState{uid: uid, facts: newFacts()}
		t.pods[uid] = p
		t.kubelet.CountPods(Verdict{}, +1) //series:events
	}
	t.mu.Unlock()
	p.mu.Lock()
	defer p.mu.Unlock()
	change(p)
	t.queue.Add(uid)
}

func (t *Tracker) forgetLocked(p *podState) {
	if p.forgotten {
		return
	}
	p.forgotten = true
	t.kubelet.CountPods(p.published, -1)
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.pods, p.uid)
}
