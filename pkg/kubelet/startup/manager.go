// Package startup keeps the FailedToStartup condition of a kubelet's pods.
//
// The kubelet reports each step of a pod's start. The Manager remembers the
// causes of failed steps, writes the condition into every status, retries a
// pod when a cause goes away, and enforces the start-up deadline.
package startup

import (
	"context"
	"sync"
	"sync/atomic"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/component-base/featuregate"
	"k8s.io/utils/clock"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// Host is the rest of the kubelet. The Manager never calls it from UpdateStatus,
// which runs under the status manager's lock.
type Host interface {
	// Objects reads the caches that the kubelet starts containers from.
	cause.Objects

	// Pod returns the latest spec, with the status that the API server last showed.
	Pod(uid types.UID) (*v1.Pod, bool)
	// Status returns the kubelet's own latest status.
	Status(uid types.UID) (v1.PodStatus, bool)
	IsStatic(pod *v1.Pod) bool
	// ParseImage is the parser that the kubelet uses before a pull.
	ParseImage(image string) error
	HasImage(ctx context.Context, image string) bool

	// Publish passes the pod's latest status through UpdateStatus, and sends it if it changed.
	Publish(ctx context.Context, uid types.UID)
	// Retry tries the pod's mounts and containers again, without back-off.
	Retry(ctx context.Context, uid types.UID)
	// Fail stops the pod and moves it to phase Failed. It does not block.
	Fail(ctx context.Context, pod *v1.Pod, reason, message string)
}

// Config is what a Manager needs.
type Config struct {
	Gates    featuregate.FeatureGate
	Host     Host
	Recorder record.EventRecorder
	Clock    clock.WithTicker
	// Client confirms a cause before a deadline ends the pod. A standalone kubelet has none.
	Client corev1client.CoreV1Interface
	// ObjectsWatched is whether the Host's caches follow watches, so that
	// reading them costs the API server nothing.
	ObjectsWatched bool
}

// Manager keeps the condition. A nil Manager is one whose gate is off: every
// exported method is safe on it and does nothing.
type Manager struct {
	config                 Config
	volumeReason, deadline bool
	// queue holds the pods whose causes or deadline are due for a look.
	queue workqueue.TypedDelayingInterface[types.UID]
	// unsent counts the pods that wait in Yield for their verdict to reach the API server.
	unsent atomic.Int32

	mu sync.Mutex
	// pods has no entry for a pod that never failed a step.
	pods map[types.UID]*podState
}

// NewManager returns a Manager, or nil if the gate is off.
func NewManager(config Config) *Manager {
	if !config.Gates.Enabled(PodFailedToStartupCondition) {
		return nil
	}
	registerMetrics()
	return &Manager{
		config:       config,
		volumeReason: config.Gates.Enabled(VolumeConfigErrorReason),
		deadline:     config.Gates.Enabled(PodStartupDeadline),
		queue:        workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[types.UID]{Clock: config.Clock}),
		pods:         map[types.UID]*podState{},
	}
}

// workers is more than one because a look can block, on a cache or on a hung mount.
const workers = 4

// Start runs rechecks and deadlines until the context ends.
func (m *Manager) Start(ctx context.Context) {
	if m == nil {
		return
	}
	context.AfterFunc(ctx, m.queue.ShutDown)
	for range workers {
		go func() {
			for {
				uid, shutDown := m.queue.Get()
				if shutDown {
					return
				}
				m.reconcile(ctx, uid)
				m.queue.Done(uid)
			}
		}()
	}
}

// RemoveOrphans forgets every pod that is not among the given ones.
func (m *Manager) RemoveOrphans(uids map[types.UID]bool) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for uid := range m.pods {
		if !uids[uid] {
			m.forgetLocked(uid)
		}
	}
}

// lookUp returns the pod's state, or nil.
func (m *Manager) lookUp(uid types.UID) *podState {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.pods[uid]
}

// track returns the state kept under the UID, creating it for the pod if need be.
func (m *Manager) track(uid types.UID, pod *v1.Pod) *podState {
	m.mu.Lock()
	defer m.mu.Unlock()
	st := m.pods[uid]
	if st == nil {
		st = &podState{uid: uid, namespace: pod.Namespace, objects: cause.ObjectNames(pod)}
		m.pods[uid] = st
		trackedPods.Inc()
	}
	return st
}

func (m *Manager) forgetLocked(uid types.UID) {
	if st := m.pods[uid]; st != nil {
		st.setPublished(nil)
		delete(m.pods, uid)
		trackedPods.Dec()
	}
}

// locked runs f with the right to use the fields of any podState.
func (m *Manager) locked(f func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	f()
}
