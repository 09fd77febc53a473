package startup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/record"
	"k8s.io/component-base/metrics"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

var (
	errCacheSync = errors.New("failed to sync secret cache: timed out waiting for the condition")
	errUnknown   = errors.New("something failed")
	errNoCommand = errors.New("failed to generate spec: no command specified")
)

// objects is what the API server holds, or a kubelet's copy of that.
type objects struct {
	pod     *v1.Pod
	secrets map[string]*v1.Secret
}

// node stands in for a kubelet with one pod, its disk and its API server. It
// runs in a synctest bubble, where hours pass at once and the tracker's goroutines are real.
type node struct {
	t        *testing.T
	recorder *record.FakeRecorder
	metrics  Metrics
	precheck bool //series:precheck
	*Tracker
	ctx  context.Context
	stop func()
	// wake ends the pod worker's back-off.
	wake chan struct{}

	mu           sync.Mutex
	live, cached objects
	// away is the API server, and lagging the kubelet's watches.
	away, lagging, unwatched bool
	cacheErr                 error
	// claim is the API server's one claim, unless it answers with claimErr, which takes latency.
	claim    *v1.PersistentVolumeClaim
	claimErr error
	latency  time.Duration
	disk     fstest.MapFS
	hungDisk chan struct{}
	images   map[string]string
	mounted  map[string]bool
	status   *v1.PodStatus
	verdicts []cause.Verdict
	// onVerdict sees each one at the moment that it is set.
	onVerdict              func(cause.Verdict)
	liveReads, cachedReads int

	retrier //series:retry

	ender //series:ours
}

// onNode runs the test on a node that has been given the pod, and has yet to sync it.
func onNode(t *testing.T, pod *v1.Pod, test func(n *node), options ...func(*node)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		n := &node{
			t: t, recorder: record.NewFakeRecorder(10_000), metrics: newMetrics(), wake: make(chan struct{}, 1),
			live: objects{pod.DeepCopy(), map[string]*v1.Secret{}}, disk: fstest.MapFS{},
			images: map[string]string{"busybox": "1"}, mounted: map[string]bool{}, onVerdict: func(cause.Verdict) {},
		}
		for _, option := range options {
			option(n)
		}
		// The API's times have no fraction, and the kubelet's do.
		time.Sleep(400 * time.Millisecond)
		n.boot()
		defer func() { n.stop() }()
		test(n)
	})
}

func newMetrics() Metrics {
	m := Metrics{
		FailingPods: metrics.NewGaugeVec(&metrics.GaugeOpts{Name: "failing"}, []string{"reason"}),
		Transitions: metrics.NewCounterVec(&metrics.CounterOpts{Name: "transitions"}, []string{"reason"}),
		TrackedPods: metrics.NewGauge(&metrics.GaugeOpts{Name: "tracked"}),
	}
	metrics.NewKubeRegistry().MustRegister(m.FailingPods, m.Transitions, m.TrackedPods)
	return m
}

func (n *node) options() Options {
	opts := Options{
		Kubelet: n, Recorder: n.recorder, Clock: clock.RealClock{}, Metrics: n.metrics,
		Clients: Clients{Core: apiServer{node: n}}, ObjectsWatched: !n.unwatched, SeccompRoot: "/seccomp",
	}
	if !n.noRetry { //series:retry
		opts.Retrier = n
	}
	if !n.noDeadline { //series:ours
		opts.Ender = n
	}
	return opts
}

func (n *node) boot() {
	n.change(func() {
		n.cached, n.lagging, n.status = objects{n.live.pod, maps.Clone(n.live.secrets)}, false, nil
	})
	ctx, cancel := context.WithCancel(klog.NewContext(n.t.Context(), klog.Logger{}))
	tracker := NewTracker(n.options())
	tracker.stat = n.stat
	n.Tracker, n.ctx = tracker, ctx
	n.stop = func() {
		cancel()
		synctest.Wait()
		tracker.RemoveOrphans(nil)
	}
	n.PodAdded(ctx, "uid", n.spec())
	n.Start(ctx)
	synctest.Wait()
}

// restart leaves only what the API server holds, which whileDown may change.
func (n *node) restart(whileDown func()) {
	n.stop()
	n.change(func() {
		n.live.pod = n.live.pod.DeepCopy()
		if n.status != nil {
			n.live.pod.Status = *n.status
		}
		n.live.pod.Status.Conditions, n.lagging = n.conditionsLocked(), true
	})
	whileDown()
	n.boot()
}

// conditionsLocked is the last verdict as the API server stores it.
func (n *node) conditionsLocked() []v1.PodCondition {
	if len(n.verdicts) == 0 {
		return nil
	}
	v := n.verdicts[len(n.verdicts)-1]
	if v.Inherited != nil {
		return []v1.PodCondition{*v.Inherited}
	}
	return []v1.PodCondition{{
		Type: api.PodFailedToStartup, Status: map[bool]v1.ConditionStatus{true: v1.ConditionTrue, false: v1.ConditionFalse}[isTrue(v)],
		Reason: string(v.Reason()), Message: v.Message(), ObservedGeneration: v.Generation,
		LastTransitionTime: metav1.NewTime(v.Since).Rfc3339Copy(),
		LastProbeTime:      metav1.NewTime(v.EndedAt).Rfc3339Copy(), //series:ours
	}}
}

func (n *node) change(f func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	f()
}

func get[T any](n *node, field *T) T {
	n.mu.Lock()
	defer n.mu.Unlock()
	return *field
}

func (n *node) spec() *v1.Pod { return get(n, &n.cached.pod) }

// deliver brings the kubelet's copies up to date, as its watches do, unless those lag.
func (n *node) deliver() {
	var old, now objects
	n.change(func() {
		if old = n.cached; !n.lagging {
			n.cached = objects{n.live.pod, maps.Clone(n.live.secrets)}
		}
		now = n.cached
	})
	if old.pod != now.pod {
		n.DeadlineUpdated(old.pod, now.pod) //series:ours
		n.PodUpdated(now.pod)
		n.wakeWorker()
	}
	for name, secret := range now.secrets {
		if old.secrets[name] != secret && !n.unwatched {
			n.ObjectChanged("ns", name)
		}
	}
	synctest.Wait()
}

func (n *node) setLagging(lagging bool) {
	n.change(func() { n.lagging = lagging })
	n.deliver()
}

func (n *node) edit(change func(*v1.Pod)) {
	n.change(func() {
		n.live.pod = n.live.pod.DeepCopy()
		change(n.live.pod)
	})
	n.deliver()
}

func (n *node) annotate(key, value string) { n.edit(annotated(key, value)) }

func (n *node) setImage(container int, image string) {
	n.edit(func(pod *v1.Pod) { pod.Spec.Containers[container].Image, pod.Generation = image, pod.Generation+1 })
}

func newSecret(keys ...string) *v1.Secret {
	secret := &v1.Secret{ObjectMeta: metav1.ObjectMeta{ResourceVersion: fmt.Sprint(keys)}, Data: map[string][]byte{}}
	for _, key := range keys {
		secret.Data[key] = []byte("hunter2")
	}
	return secret
}

func (n *node) setSecret(name string, keys ...string) {
	n.change(func() { n.live.secrets[name] = newSecret(keys...) })
	n.deliver()
}

func (n *node) create(path string, mode fs.FileMode) {
	n.change(func() { n.disk[path[1:]] = &fstest.MapFile{Mode: mode} })
}

func (n *node) stat(path string) (fs.FileInfo, error) {
	if hung := get(n, &n.hungDisk); hung != nil {
		<-hung
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.disk.Stat(path[1:])
}

// sync starts a sync as the pod worker does, and returns what holds the pod back.
func (n *node) sync(started ...string) []cause.Fault {
	defer synctest.Wait()
	return n.syncWith(n.ctx, n.Tracker, started)
}

func (n *node) syncWith(ctx context.Context, tracker *Tracker, started []string) []cause.Fault {
	pod, status := n.spec(), &v1.PodStatus{Phase: v1.PodRunning}
	state := func(c v1.Container, ran v1.ContainerState) v1.ContainerStatus {
		if !slices.Contains(started, c.Name) {
			status.Phase, ran = v1.PodPending, v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: "ContainerCreating"}}
		}
		return v1.ContainerStatus{Name: c.Name, State: ran}
	}
	for _, c := range pod.Spec.InitContainers {
		status.InitContainerStatuses = append(status.InitContainerStatuses, state(c, v1.ContainerState{Terminated: &v1.ContainerStateTerminated{StartedAt: metav1.Now()}}))
	}
	for _, c := range pod.Spec.Containers {
		status.ContainerStatuses = append(status.ContainerStatuses, state(c, v1.ContainerState{Running: &v1.ContainerStateRunning{}}))
	}
	defer tracker.StatusChanged("uid")
	defer n.change(func() { n.status = status })
	if n.precheck { //series:precheck
		return tracker.Precheck(ctx, pod, status)
	}
	tracker.SyncStarted(ctx, pod, status)
	return nil
}

// lackSecret has the pod's worker get as far as reading the variables of "main".
func (n *node) lackSecret() {
	n.t.Helper()
	n.sync()
	n.report(mainSite, cause.StepConfig, errUnknown)
}

// report records a step's result, and waits for the verdict.
func (n *node) report(site cause.Site, step cause.Step, err error) {
	n.t.Helper()
	if refused := n.Refusal("uid"); refused != nil { //series:ours
		n.t.Fatalf("the step was refused: %v", refused)
	}
	n.Record(n.spec(), n.result(site, step, err))
	synctest.Wait()
}

func (n *node) result(site cause.Site, step cause.Step, err error) Result {
	result := Result{Site: site, Step: step, Err: err}
	for _, v := range n.spec().Spec.Volumes {
		if site == cause.Volume(v.Name) {
			result.HostPath = v.HostPath
		}
	}
	return result
}

func (n *node) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (n *node) verdict() cause.Verdict {
	if verdicts := get(n, &n.verdicts); len(verdicts) > 0 {
		return verdicts[len(verdicts)-1]
	}
	return cause.Verdict{}
}

// want checks the reason, where "" is a pod that never had a verdict, and parts of the message.
func (n *node) want(reason api.Reason, parts ...string) {
	n.t.Helper()
	got := n.verdict().Reason()
	if len(get(n, &n.verdicts)) == 0 {
		got = ""
	}
	if message := n.verdict().Message(); got != reason || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(message, part) }) {
		n.t.Fatalf("the verdict is %q (%s), want %q with %q", got, message, reason, parts)
	}
}

// events returns the reasons of the events since the last call.
func (n *node) events() (reasons []string) {
	for len(n.recorder.Events) > 0 {
		reasons = append(reasons, strings.Fields(<-n.recorder.Events)[1])
	}
	return reasons
}

func (n *node) wakeWorker() {
	select {
	case n.wake <- struct{}{}:
	default:
	}
}
