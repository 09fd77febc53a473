package startup //series:ours

import (
	"context"
	"maps"
	"slices"
	"sync"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/record"
	"k8s.io/component-base/featuregate"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"
	"k8s.io/utils/keymutex"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// Host is the rest of the kubelet, for a [Manager].
//
// Deprecated: Implement [Kubelet].
type Host interface {
	cause.Objects

	Pod(uid types.UID) (*v1.Pod, bool)
	Status(uid types.UID) (v1.PodStatus, bool)
	IsStatic(pod *v1.Pod) bool
	ParseImage(image string) error
	HasImage(ctx context.Context, image string) bool

	// Publish passes the pod's latest status through UpdateStatus, and sends it if it changed.
	Publish(ctx context.Context, uid types.UID)
	Retry(ctx context.Context, uid types.UID)
	Fail(ctx context.Context, pod *v1.Pod, reason, message string)
}

// Config is what a [Manager] needs.
//
// Deprecated: Use [Options].
type Config struct {
	Gates          featuregate.FeatureGate
	Host           Host
	Recorder       record.EventRecorder
	Clock          clock.WithTicker
	Client         corev1client.CoreV1Interface
	ObjectsWatched bool
}

// Manager is a [Tracker] that judges in the caller, and writes the condition
// itself. Every method is safe on a nil Manager.
//
// Deprecated: Use [Tracker].
type Manager struct {
	tracker *Tracker
	host    *hostAdapter
	// turns keeps callers and the queue from reconciling one pod at once.
	turns          keymutex.KeyMutex
	waitingReasons bool
}

// NewManager returns a Manager, or nil if the gate is off.
//
// Deprecated: Use [NewTracker].
func NewManager(config Config) *Manager {
	if !config.Gates.Enabled(PodFailedToStartupCondition) {
		return nil
	}
	host := &hostAdapter{Host: config.Host, verdicts: map[types.UID]cause.Verdict{}}
	opts := Options{
		Kubelet: host, Recorder: config.Recorder, Clock: config.Clock, Metrics: managerMetrics(), Clients: Clients{Core: config.Client}, ObjectsWatched: config.ObjectsWatched,
	}
	if retries(config.Gates) {
		opts.Retrier = host
	}
	if config.Gates.Enabled(PodStartupDeadline) {
		opts.Ender = host
	}
	tracker := NewTracker(opts)
	// A Manager does not wait once the API server has confirmed a cause.
	tracker.deadlines.outageGrace = 0
	return &Manager{tracker: tracker, host: host, turns: keymutex.NewHashed(256), waitingReasons: config.Gates.Enabled(VolumeConfigErrorReason)}
}

func (m *Manager) inTurn(uid types.UID, work func()) {
	m.turns.LockKey(string(uid))
	defer func() { _ = m.turns.UnlockKey(string(uid)) }()
	work()
}

func (m *Manager) reconcile(ctx context.Context, uid types.UID) {
	m.inTurn(uid, func() { m.tracker.reconcile(ctx, uid) })
}

func (m *Manager) judge(ctx context.Context, uid types.UID) {
	if p := m.tracker.lookUp(uid); p != nil {
		m.inTurn(uid, func() { m.tracker.judge(ctx, p) })
	}
}

// Start runs rechecks and deadlines until the context ends.
func (m *Manager) Start(ctx context.Context) {
	if m != nil {
		go m.tracker.serve(ctx, m.reconcile)
	}
}

// Report takes the result of a step, and publishes the condition if that changes it.
func (m *Manager) Report(ctx context.Context, pod *v1.Pod, result Result) {
	if m != nil && m.tracker.Refusal(pod.UID) == nil {
		m.tracker.Record(pod, result)
		m.judge(ctx, pod.UID)
	}
}

// PodAdded is [Tracker.PodAdded].
func (m *Manager) PodAdded(ctx context.Context, uid types.UID, pod *v1.Pod) {
	if m != nil {
		m.tracker.PodAdded(ctx, uid, pod)
	}
}

// PodUpdated takes an edit of the pod, and publishes the condition if that changes it.
func (m *Manager) PodUpdated(ctx context.Context, old, pod *v1.Pod) {
	if m != nil {
		m.tracker.DeadlineUpdated(old, pod)
		m.tracker.PodUpdated(pod)
		m.judge(ctx, pod.UID)
	}
}

// CheckImages judges the pod's image names. Call it just before setting the pod's status.
func (m *Manager) CheckImages(pod *v1.Pod) {
	if m == nil {
		return
	}
	if _, status, _, known := m.tracker.latest(pod.UID); known {
		m.tracker.SyncStarted(context.Background(), pod, status)
		m.judge(context.Background(), pod.UID)
	}
}

// Yield returns at once. [Tracker.Precheck] takes its place.
func (m *Manager) Yield(context.Context, *v1.Pod) {}

// ObjectChanged takes word from a watch that a Secret or ConfigMap appeared or changed.
func (m *Manager) ObjectChanged(namespace, name string) {
	if m == nil {
		return
	}
	for _, p := range m.tracker.usersOf(namespace, name) {
		// With a Host, only another try shows what a subPathExpr expands to now.
		if verdict, _ := m.host.verdict(p.uid); m.tracker.opts.Retrier != nil &&
			slices.ContainsFunc(verdict.Faults, func(f cause.Fault) bool { return f.Evidence() == cause.InEnvironment }) {
			m.host.Retry(context.Background(), p.uid)
		}
	}
	m.tracker.ObjectChanged(namespace, name)
}

// RemoveOrphans forgets every pod that is not among the given ones.
func (m *Manager) RemoveOrphans(uids map[types.UID]bool) {
	if m == nil {
		return
	}
	m.tracker.RemoveOrphans(uids)
	m.host.mu.Lock()
	defer m.host.mu.Unlock()
	maps.DeleteFunc(m.host.verdicts, func(uid types.UID, _ cause.Verdict) bool { return !uids[uid] })
}

// UpdateStatus writes the condition into a status that is about to replace old,
// and reports whether the transition time moved.
func (m *Manager) UpdateStatus(_ klog.Logger, pod *v1.Pod, old, status v1.PodStatus) (_ v1.PodStatus, retimed bool) {
	if m == nil {
		return status, false
	}
	if !isStarting(pod, &status) || api.Condition(&old) == nil {
		m.tracker.StatusChanged(pod.UID)
	}
	verdict, judged := m.host.verdict(pod.UID)
	if !judged && api.Condition(&old) == nil {
		return status, false
	}
	return m.withVerdict(pod, old, status, verdict, judged)
}

func (m *Manager) withVerdict(pod *v1.Pod, old, status v1.PodStatus, verdict cause.Verdict, judged bool) (_ v1.PodStatus, retimed bool) {
	was := api.Condition(&old)
	if hasRun := cause.HasRun(pod, &old) || cause.HasRun(pod, &status); hasRun && verdict.EndedAt.IsZero() {
		verdict = cause.Verdict{}
	} else if !judged || cause.IsTerminating(pod, &status) && verdict.EndedAt.IsZero() {
		verdict = cause.Verdict{Inherited: was}
	}
	next := v1.PodCondition{
		Type: api.PodFailedToStartup, Status: v1.ConditionFalse, ObservedGeneration: pod.Generation,
		Reason: string(verdict.Reason()), Message: verdict.Message(), LastTransitionTime: metav1.NewTime(m.tracker.opts.Clock.Now()),
	}
	switch {
	case verdict.Inherited != nil:
		next = *verdict.Inherited
	case len(verdict.Faults) > 0:
		next.Status, next.LastTransitionTime = v1.ConditionTrue, metav1.NewTime(verdict.Since).Rfc3339Copy()
	case was == nil:
		return status, false
	case was.Status == next.Status:
		next.LastTransitionTime = was.LastTransitionTime
	}
	status.Conditions = append(slices.DeleteFunc(slices.Clone(status.Conditions), func(c v1.PodCondition) bool { return c.Type == next.Type }), next)
	if m.waitingReasons {
		verdict.SetWaitingReasons(pod, &old, &status)
	}
	return status, was != nil && !was.LastTransitionTime.Equal(&next.LastTransitionTime)
}

// hostAdapter is a [Kubelet] that knows only what a Host does.
type hostAdapter struct {
	Host
	mu       sync.Mutex
	verdicts map[types.UID]cause.Verdict
}

func (*hostAdapter) KeepWatching(string, string)                             {}
func (*hostAdapter) IsMounted(*v1.Pod, string) bool                          { return false }
func (*hostAdapter) CheckEnvironment(context.Context, *v1.Pod, string) error { return errNoProbe }

func (h *hostAdapter) ImageID(ctx context.Context, image string) (string, error) {
	if !h.HasImage(ctx, image) {
		return "", nil
	}
	return image, nil
}

func (h *hostAdapter) SetVerdict(ctx context.Context, uid types.UID, verdict cause.Verdict) {
	h.mu.Lock()
	h.verdicts[uid] = verdict
	h.mu.Unlock()
	h.Publish(ctx, uid)
}

func (h *hostAdapter) verdict(uid types.UID) (cause.Verdict, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	verdict, ok := h.verdicts[uid]
	return verdict, ok
}
