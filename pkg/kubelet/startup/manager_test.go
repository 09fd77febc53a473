package startup

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/component-base/metrics/testutil"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

var (
	mainSite = cause.Container("main")
	data     = cause.Volume("data")

	errNoCommand = errors.New("failed to generate spec: no command specified")
)

// stuck returns a node whose pod lacks the Secret "db".
func stuck(t *testing.T) *node {
	t.Helper()
	n := newNode(t, newPod(container("main", "db")))
	n.report(mainSite, cause.StepConfig, errUnknown)
	n.want(api.ReasonSecretNotFound, `container "main"`, `"db"`)
	return n
}

// The texts are the kubelet's and containerd's own.
func TestTransientErrorsNeitherSetNorClear(t *testing.T) {
	for text, step := range map[string]cause.Step{
		`failed to sync secret cache: timed out waiting for the condition`:                        cause.StepConfig,
		`object "ns"/"db" not registered`:                                                         cause.StepConfig,
		`services have not yet been read at least once, cannot construct envvars`:                 cause.StepConfig,
		`failed to create subPath directory for volumeMount "data" of container "main"`:           cause.StepConfig,
		`rpc error: code = DeadlineExceeded desc = context deadline exceeded`:                     cause.StepCreate,
		`failed to reserve container name "main_pod_ns_uid_0": name "main" is reserved for "4f2"`: cause.StepCreate,
		`ErrImagePull`:        cause.StepImage,
		`ImagePullBackOff`:    cause.StepImage,
		`ImageInspectError`:   cause.StepImage,
		`RegistryUnavailable`: cause.StepImage,
		`failed to setup network for sandbox "4f2": plugin type="bridge" failed (add)`:                   cause.StepSandbox,
		`failed to fetch token: serviceaccounts "default" is forbidden: no relationship found`:           cause.StepMount,
		`kubernetes.io/csi: driver name csi.example.com not found in the list of registered CSI drivers`: cause.StepMount,
	} {
		t.Run(text, func(t *testing.T) {
			n := newNode(t, withVolume(newPod(container("main", "db")), "data", secretSource("db")))
			site := map[cause.Step]cause.Site{cause.StepMount: data, cause.StepSandbox: {}}
			at, ok := site[step]
			if !ok {
				at = mainSite
			}
			n.setSecret("db", "k")
			n.report(at, step, errors.New(text))
			n.want("")

			n.report(mainSite, cause.StepCreate, errNoCommand)
			n.report(at, step, errors.New(text))
			n.want(api.ReasonNoCommandSpecified)
		})
	}
}

func TestUnreadableSecretNeitherSetsNorClears(t *testing.T) {
	n := newNode(t, newPod(container("main", "db")))
	for _, step := range []struct {
		cacheErr error
		want     api.Reason
	}{{errCacheSync, ""}, {nil, api.ReasonSecretNotFound}, {errCacheSync, api.ReasonSecretNotFound}} {
		n.cacheErr = step.cacheErr
		n.report(mainSite, cause.StepConfig, errUnknown)
		n.look()
		n.want(step.want)
	}
}

func TestWatchResolvesAndRetries(t *testing.T) {
	n := stuck(t)
	since := n.condition().LastTransitionTime
	n.clock.Step(time.Minute)

	n.setSecret("db")
	n.look()
	n.want(api.ReasonSecretKeyNotFound, `key "k"`)
	if got := n.condition().LastTransitionTime; got != since || n.retries != 0 {
		t.Errorf("a new cause moved the time to %v or retried %d times", got, n.retries)
	}

	n.setSecret("db", "k")
	n.look()
	n.want(api.ReasonResolved)
	if n.retries != 1 {
		t.Errorf("retried %d times, want once", n.retries)
	}

	n.sync("main")
	n.want(api.ReasonResolved)
	if diff := cmp.Diff([]string{api.EventFailedToStartup, api.EventFailedToStartup, api.EventStartupResolved}, n.events()); diff != "" {
		t.Error(diff)
	}
	if len(n.pods) != 0 {
		t.Error("state outlived the start")
	}
}

func TestWorkersFollowTheWatch(t *testing.T) {
	n := stuck(t)
	n.Start(t.Context())
	n.setSecret("db", "k")
	err := wait.PollUntilContextTimeout(t.Context(), time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
		return n.condition().Status == v1.ConditionFalse, nil
	})
	if err != nil {
		t.Fatalf("the condition stayed True: %v", err)
	}
}

func TestSubPathIsRetriedWhenItsSecretChanges(t *testing.T) {
	n := newNode(t, newPod(container("main", "db")))
	n.setSecret("db", "k")
	n.report(mainSite, cause.StepConfig, cause.SubPathOutside(errUnknown, v1.VolumeMount{Name: "data", SubPathExpr: "$(V)"}))
	n.look()
	n.setSecret("db", "k")
	n.look()
	n.want(api.ReasonInvalidSubPath)
	if n.retries != 1 {
		t.Errorf("retried %d times, want once", n.retries)
	}
}

func TestHostPathIsRechecked(t *testing.T) {
	source := &v1.HostPathVolumeSource{Path: filepath.Join(t.TempDir(), "dir"), Type: ptr.To(v1.HostPathDirectory)}
	n := newNode(t, withVolume(newPod(container("main")), "data", v1.VolumeSource{HostPath: source}))
	n.Report(t.Context(), n.spec(), Result{Site: data, Step: cause.StepMount, Err: errUnknown, HostPath: source})
	n.want(api.ReasonHostPathUnavailable)
	if w := n.current().ContainerStatuses[0].State.Waiting; w.Reason != api.WaitingVolumeConfigError || w.Message != n.condition().Message {
		t.Errorf("waiting with %+v", w)
	}

	if err := os.Mkdir(source.Path, 0o700); err != nil {
		t.Fatal(err)
	}
	n.look()
	n.want(api.ReasonResolved)
	if w := n.current().ContainerStatuses[0].State.Waiting; *w != (v1.ContainerStateWaiting{Reason: containerCreating}) || n.retries != 1 {
		t.Errorf("waiting with %+v after %d retries", w, n.retries)
	}
}

func TestImageEdits(t *testing.T) {
	setImage := func(image string) func(*v1.Pod) {
		return func(pod *v1.Pod) { pod.Spec.Containers[0].Image = image }
	}
	pod := newPod(container("main"))
	setImage("BUSYBOX")(pod)
	n := newNode(t, pod)
	n.want(api.ReasonInvalidImageName, `"BUSYBOX"`)

	n.edit(setImage("ALPINE"))
	n.want(api.ReasonInvalidImageName, `"ALPINE"`)
	n.edit(setImage("scratch"))
	n.want(api.ReasonResolved)

	before := n.spec()
	n.report(mainSite, cause.StepCreate, errNoCommand)
	n.want(api.ReasonNoCommandSpecified)
	n.edit(setImage("busybox"))
	n.want(api.ReasonResolved)

	// The worker was still trying the old image.
	n.Report(t.Context(), before, Result{Site: mainSite, Step: cause.StepCreate, Err: errNoCommand})
	n.want(api.ReasonResolved)
}

func TestNeverSet(t *testing.T) {
	image := v1.VolumeSource{Image: &v1.ImageVolumeSource{Reference: "BAD"}}
	for name, scenario := range map[string]func(*node){
		"a running pod loses its Secret": func(n *node) {
			n.sync("init", "main")
			n.report(mainSite, cause.StepConfig, errUnknown)
		},
		"a running pod gets a bad image": func(n *node) {
			n.sync("init", "main")
			n.edit(func(pod *v1.Pod) { pod.Spec.Containers[0].Image = "BAD" })
			n.sync("init", "main")
		},
		"a pod that ran is Pending after a reboot": func(n *node) {
			n.setStatus(&v1.PodStatus{Phase: v1.PodPending, ContainerStatuses: []v1.ContainerStatus{{Name: "main", RestartCount: 1}}})
			n.report(cause.Container("init"), cause.StepCreate, errNoCommand)
		},
		"an init container that ran gets a bad image": func(n *node) {
			n.sync("init")
			n.edit(func(pod *v1.Pod) { pod.Spec.InitContainers[0].Image = "BAD" })
			n.sync("init")
		},
		"an ephemeral container fails": func(n *node) {
			n.report(cause.Container("debug"), cause.StepImage, cause.ImageNotPresent(errUnknown))
		},
		"nothing mounts a bad image volume": func(n *node) {
			n.edit(func(pod *v1.Pod) { pod.Spec.Volumes = []v1.Volume{{Name: "data", VolumeSource: image}} })
			n.sync()
		},
		"a vanished image reads as root": func(n *node) {
			n.imageVanished = true
			n.report(cause.Container("init"), cause.StepConfig, cause.RunAsNonRoot(errUnknown, new(int64), ""))
		},
		"the pod is being deleted": func(n *node) {
			n.edit(func(pod *v1.Pod) { pod.DeletionTimestamp = &metav1.Time{} })
			n.report(mainSite, cause.StepConfig, errUnknown)
		},
	} {
		t.Run(name, func(t *testing.T) {
			pod := newPod(container("main", "db"))
			pod.Spec.InitContainers = []v1.Container{container("init")}
			n := newNode(t, pod)
			scenario(n)
			n.want("")
		})
	}
}

func TestStaleWriterCannotUndoTheCondition(t *testing.T) {
	n := stuck(t)
	stale := n.current()
	n.setSecret("db", "k")
	n.look()
	n.setStatus(&stale)
	n.want(api.ReasonResolved)
}

func TestFrozenOnceTerminating(t *testing.T) {
	n := stuck(t)
	want := n.condition()
	n.edit(func(pod *v1.Pod) { pod.DeletionTimestamp = &metav1.Time{} })
	n.setSecret("db", "k")
	n.look()
	n.setStatus(&v1.PodStatus{Phase: v1.PodFailed})
	if diff := cmp.Diff(want, n.condition()); diff != "" || len(n.pods) != 0 {
		t.Errorf("%d pods tracked; %s", len(n.pods), diff)
	}
}

func TestRestart(t *testing.T) {
	n := newNode(t, newPod(container("main", "db"), container("side")))
	n.report(mainSite, cause.StepConfig, errUnknown)
	n.report(cause.Container("side"), cause.StepCreate, errNoCommand)
	want := n.condition()
	n.events()

	n.clock.Step(time.Hour)
	n.cacheErr = errCacheSync
	n.restart()
	n.report(mainSite, cause.StepConfig, errCacheSync)
	if diff, events := cmp.Diff(want, n.condition()), n.events(); diff != "" || len(events) > 0 {
		t.Errorf("events %v; %s", events, diff)
	}

	// Each inherited cause goes on its own evidence.
	n.report(cause.Container("side"), cause.StepCreate, nil)
	n.want(api.ReasonSecretNotFound)
	n.cacheErr = nil
	n.setSecret("db", "k")
	n.look()
	n.want(api.ReasonResolved)
}

func TestMirrorPodArrivesAfterTheVerdict(t *testing.T) {
	n := stuck(t)
	mirror := n.spec().DeepCopy()
	mirror.UID, mirror.Status = "mirror", *n.status.DeepCopy()
	since := metav1.Unix(500, 0)
	api.Condition(&mirror.Status).LastTransitionTime = since
	n.PodAdded(t.Context(), "uid", mirror)
	if got := n.condition().LastTransitionTime; !got.Equal(&since) {
		t.Errorf("lastTransitionTime is %v, want the mirror pod's", got)
	}
}

func TestStaleConditionOnARunningPodIsResolved(t *testing.T) {
	n := stuck(t)
	n.status.Phase = v1.PodRunning
	n.restart()
	n.want(api.ReasonResolved)
}

func TestMetrics(t *testing.T) {
	registerMetrics()
	const reason = string(api.ReasonSecretNotFound)
	read := func() [3]float64 {
		pods, err1 := testutil.GetGaugeMetricValue(failingPods.WithLabelValues(reason))
		tracked, err2 := testutil.GetGaugeMetricValue(trackedPods)
		count, err3 := testutil.GetCounterMetricValue(transitions.WithLabelValues(reason))
		if err := errors.Join(err1, err2, err3); err != nil {
			t.Fatal(err)
		}
		return [3]float64{pods, tracked, count}
	}
	count := read()[2] + 1
	n := stuck(t)
	n.report(mainSite, cause.StepConfig, errUnknown)
	n.sync()
	if got, want := read(), [3]float64{1, 1, count}; got != want {
		t.Errorf("while stuck: %v, want %v", got, want)
	}
	n.RemoveOrphans(nil)
	if got, want := read(), [3]float64{0, 0, count}; got != want {
		t.Errorf("after removal: %v, want %v", got, want)
	}
}

func TestGateOff(t *testing.T) {
	m := NewManager(Config{Gates: newGates(t, VolumeConfigErrorReason, PodStartupDeadline)})
	ctx, pod := t.Context(), newPod(v1.Container{Name: "main", Image: "BAD"})
	m.Start(ctx)
	m.PodAdded(ctx, pod.UID, pod)
	m.PodUpdated(ctx, pod, pod)
	m.CheckImages(pod)
	m.Yield(ctx, pod)
	m.Report(ctx, pod, Result{Site: mainSite, Step: cause.StepCreate, Err: errNoCommand})
	m.ObjectChanged("ns", "db")
	m.RemoveOrphans(nil)
	if got, _ := m.UpdateStatus(klog.Logger{}, pod, v1.PodStatus{}, v1.PodStatus{}); len(got.Conditions) > 0 {
		t.Errorf("conditions %v", got.Conditions)
	}
}

func healthyStatusHook(tb testing.TB) func() {
	tb.Helper()
	n := newNode(tb, newPod(container("main")))
	pod, status := n.spec(), n.current()
	return func() { n.UpdateStatus(klog.Logger{}, pod, status, status) }
}

func TestHealthyPodAllocatesNothing(t *testing.T) {
	if got := testing.AllocsPerRun(100, healthyStatusHook(t)); got != 0 {
		t.Errorf("%v allocations", got)
	}
}

func BenchmarkHealthyPod(b *testing.B) {
	hook := healthyStatusHook(b)
	b.ReportAllocs()
	for b.Loop() {
		hook()
	}
}
