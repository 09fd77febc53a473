package kubelet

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
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/record"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/apiobject"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/typed"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/deadline"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/precheck"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/pull"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/retry"
)

// The times that docs/condition.md and docs/errors.md promise.
const (
	idlePeriod        = 10 * time.Second
	hostPathPeriod    = time.Second
	readTimeout       = 2 * time.Second
	askAgainAfter     = 5 * time.Second
	remountPeriod     = 30 * time.Second
	inheritedLimit    = 30 * time.Second
	driverSyncsWithin = 30 * time.Second
	holdLimit         = time.Minute
	outageGrace       = 30 * time.Second
	maxConfirmDelay   = 10 * time.Second
	silence           = 150 * time.Second
	unwatchedPeriod   = 30 * time.Second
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

// layers are what one run of the kubelet has.
type layers struct {
	*startup.Tracker
	retrier    *retry.Retrier
	prechecker *precheck.Prechecker
	deadline   *deadline.Enforcer
	pulls      *pull.Tracker
	reader     *apiobject.Unwatched
}

// node stands in for a kubelet with one pod, its disk and its API server. It
// runs in a synctest bubble, where hours pass at once and the tracker's goroutines are real.
type node struct {
	t        *testing.T
	recorder *record.FakeRecorder
	precheck bool
	client   kubernetes.Interface
	layers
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
	verdicts []startup.Verdict
	// onVerdict sees each one at the moment that it is set.
	onVerdict              func(startup.Verdict)
	liveReads, cachedReads int

	// tracked counts the pods that the tracker holds, by the reason of their verdict.
	tracked map[string]float64
	// handler is that of any RuntimeClass, and secretWatches are those that go past the caches.
	handler       string
	secretWatches []*watch.RaceFreeFakeWatcher

	retrying
	ender
	pulling
}

// onNode runs the test on a node that has been given the pod, and has yet to sync it.
func onNode(t *testing.T, pod *v1.Pod, test func(n *node), options ...func(*node)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		n := &node{
			t: t, recorder: record.NewFakeRecorder(10_000), tracked: map[string]float64{}, handler: "runsc", wake: make(chan struct{}, 1),
			live: objects{pod.DeepCopy(), map[string]*v1.Secret{}}, disk: fstest.MapFS{},
			images: map[string]string{"busybox": "1"}, mounted: map[string]bool{}, onVerdict: func(startup.Verdict) {},
		}
		n.client = n.newClient()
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

func (n *node) boot() {
	n.change(func() {
		n.cached, n.lagging, n.status = objects{n.live.pod, maps.Clone(n.live.secrets)}, false, nil
		n.failing, n.final, n.backOff = pull.Failing{}, nil, map[string]bool{}
	})
	ctx, cancel := context.WithCancel(klog.NewContext(n.t.Context(), klog.Logger{}))
	l := layers{Tracker: startup.NewTracker(n, infer.Causes)}
	if !n.noRetry {
		l.retrier = retry.New(n, l.Tracker)
	}
	l.prechecker = precheck.New(n, l.Tracker, startup.InvalidImageName, startup.SecretNotFound, startup.SecretKeyNotFound)
	if n.unwatched {
		l.reader = apiobject.NewUnwatched(infer.Causes)
	}
	if !n.noPulls {
		l.pulls = pull.NewTracker(n)
	}
	if !n.noDeadline {
		l.deadline = deadline.New(n, l.Tracker, l.pulls, n.recorder)
	}
	n.change(func() { n.layers, n.ctx = l, ctx })
	n.stop = func() {
		cancel()
		synctest.Wait()
		l.RemoveOrphans(nil)
	}
	n.pulls.Inherit(ctx, "uid", n.spec(), api.Condition(&n.spec().Status))
	n.Inherit(ctx, "uid", n.spec(), api.Condition(&n.spec().Status))
	n.deadline.PodAdded(ctx, n.spec())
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
	if c := n.pullConditionLocked(); c != nil {
		return []v1.PodCondition{*c}
	}
	if len(n.verdicts) == 0 {
		return nil
	}
	v := n.verdicts[len(n.verdicts)-1]
	if v.Inherited != nil {
		return []v1.PodCondition{*v.Inherited}
	}
	return []v1.PodCondition{{
		Type: api.PodFailedToStartup, Status: map[bool]v1.ConditionStatus{true: v1.ConditionTrue, false: v1.ConditionFalse}[v.IsTrue()],
		Reason: v.Reason(), Message: v.Message(), ObservedGeneration: v.Generation,
		LastTransitionTime: metav1.NewTime(v.Since).Rfc3339Copy(),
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
		n.deadline.PodUpdated(old.pod, now.pod)
		n.PodChanged("uid")
		n.wakeWorker()
	}
	if !maps.Equal(old.secrets, now.secrets) && !n.unwatched {
		n.PodChanged("uid")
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

func (n *node) Stat(path string) (fs.FileInfo, error) {
	if hung := get(n, &n.hungDisk); hung != nil {
		<-hung
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.disk.Stat(path[1:])
}

// sync starts a sync as the pod worker does, and returns what holds the pod back.
func (n *node) sync(started ...string) []startup.Fault {
	defer synctest.Wait()
	return n.syncWith(n.ctx, n.layers, started)
}

func (n *node) syncWith(ctx context.Context, tracker layers, started []string) []startup.Fault {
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
	defer tracker.PodChanged("uid")
	defer n.change(func() { n.status = status })
	defer tracker.SyncStarted(ctx, pod, status)
	tracker.deadline.SyncStarted(ctx, pod, status)
	tracker.pulls.SyncStarted(ctx, pod)
	if n.precheck && startup.IsStarting(pod, status) {
		return tracker.prechecker.Check(ctx, startup.Index(pod), status, true)
	}
	return nil
}

// lackSecret has the pod's worker get as far as reading the variables of "main".
func (n *node) lackSecret() {
	n.t.Helper()
	n.sync()
	n.report(mainSite, startup.StepConfig, errUnknown)
}

// report records a step's result, and waits for the verdict.
func (n *node) report(site startup.Site, step startup.Step, err error) {
	n.t.Helper()
	if refused := n.deadline.Refusal("uid"); refused != nil {
		n.t.Fatalf("the step was refused: %v", refused)
	}
	n.record(site, step, err)
	synctest.Wait()
}

func (n *node) record(site startup.Site, step startup.Step, err error) {
	n.recordWith(n.layers, site, step, err)
}

func (n *node) recordWith(tracker layers, site startup.Site, step startup.Step, err error) {
	pod := n.spec()
	if host := site.Volume(startup.Index(pod)).HostPath; host != nil && err != nil {
		err = typed.MarkHostPath(err, host)
	}
	tracker.reader.Record(pod, site, step, err)
	tracker.Record(pod, site, step, err)
}

func (n *node) isTracked() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.ContainsFunc(slices.Collect(maps.Values(n.tracked)), func(pods float64) bool { return pods != 0 })
}

func (n *node) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (n *node) verdict() startup.Verdict {
	if verdicts := get(n, &n.verdicts); len(verdicts) > 0 {
		return verdicts[len(verdicts)-1]
	}
	return startup.Verdict{}
}

// want checks the reason, where "" is a pod that never had a verdict, and parts of the message.
func (n *node) want(reason api.Reason, parts ...string) {
	n.t.Helper()
	got := api.Reason(n.verdict().Reason())
	if len(get(n, &n.verdicts)) == 0 {
		got = ""
	}
	if message := n.verdict().Message(); got != reason || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(message, part) }) {
		n.t.Fatalf("the verdict is %q (%s), want %q with %q", got, message, reason, parts)
	}
}

// events returns the reasons of the deadline's events since the last call.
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
