package startup

import (
	"errors"
	"slices"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/component-base/metrics/testutil"
	"k8s.io/utils/clock"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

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
			onNode(t, newPod(reads("db"), secretVolume("db")), func(n *node) {
				at, ok := map[cause.Step]cause.Site{cause.StepMount: dataSite, cause.StepSandbox: {}}[step]
				if !ok {
					at = mainSite
				}
				n.setSecret("db", "k")
				n.sync()
				n.report(at, step, errors.New(text))
				n.want("")

				n.report(mainSite, cause.StepCreate, errNoCommand)
				n.report(at, step, errors.New(text))
				n.want(api.ReasonNoCommandSpecified)
			})
		})
	}
}

func TestUnreadableSecretNeitherSetsNorClears(t *testing.T) {
	onNode(t, newPod(reads("db")), func(n *node) {
		for _, step := range []struct {
			cacheErr error
			want     api.Reason
		}{{errCacheSync, ""}, {nil, api.ReasonSecretNotFound}, {errCacheSync, api.ReasonSecretNotFound}} {
			n.change(func() { n.cacheErr = step.cacheErr })
			n.sync()
			n.report(mainSite, cause.StepConfig, errUnknown)
			n.want(step.want)
		}
	})
}

func TestAWatchResolves(t *testing.T) {
	onNode(t, newPod(reads("db")), func(n *node) {
		if held := n.sync(); len(held) > 0 {
			n.t.Errorf("held back by %v", held)
		}
		n.want("")
		n.report(mainSite, cause.StepConfig, errUnknown)
		since := n.verdict().Since
		n.pass(time.Minute)

		n.setSecret("db")
		n.want(api.ReasonSecretKeyNotFound, `key "k"`)
		if got := n.verdict().Since; !got.Equal(since) {
			n.t.Errorf("a new cause moved the time to %v", got)
		}
		n.setSecret("db", "k")
		n.want(api.ReasonResolved)

		n.sync("main")
		if got, want := n.events(), []string{api.EventFailedToStartup, api.EventFailedToStartup, api.EventStartupResolved}; !slices.Equal(got, want) {
			n.t.Errorf("events %v, want %v", got, want)
		}
		if n.lookUp("uid") != nil {
			n.t.Error("state outlived the start")
		}
	})
}

func TestWithoutWatchesOnlyAFailureReads(t *testing.T) {
	onNode(t, newPod(reads("db")), func(n *node) {
		n.sync()
		n.report(mainSite, cause.StepConfig, errUnknown)
		n.pass(time.Hour)
		n.want(api.ReasonSecretNotFound)
		if got := get(n, &n.cachedReads); got != 1 {
			n.t.Errorf("%d reads, want one", got)
		}
	}, func(n *node) { n.unwatched = true })
}

func TestAFixIsSeenWithNoAttempt(t *testing.T) {
	for name, tc := range lacks {
		if tc.mend == nil {
			continue
		}
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(tc.spec), func(n *node) {
				tc.stick(n)
				tc.mend(n)
				n.pass(idlePeriod)
				n.want(api.ReasonResolved)
				n.wantRetries(1) //series:retry
			})
		})
	}
}

func TestPassingTheStepClears(t *testing.T) {
	for name, tc := range lacks {
		if tc.reason == api.ReasonInvalidImageName {
			continue
		}
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(tc.spec), func(n *node) {
				tc.stick(n)
				n.report(tc.site, tc.step, nil)
				n.want(api.ReasonResolved)
				n.wantRetries(0) //series:retry
			})
		})
	}
}

func TestAnAttemptWithTheOldImageDoesNotCount(t *testing.T) {
	onNode(t, newPod(), func(n *node) {
		n.sync()
		before := n.spec()
		n.setImage(0, "alpine")
		n.Record(before, Result{Site: mainSite, Step: cause.StepCreate, Err: errNoCommand})
		n.pass(0)
		n.want("")
	})
}

func TestAPresentImageIsBlamedOnlyIfItWasThereBeforeTheAttempt(t *testing.T) {
	onNode(t, newPod(image("busybox", v1.PullNever)), func(n *node) {
		n.sync()
		n.report(mainSite, cause.StepImage, errNeverPull)
		n.want("")
		n.report(mainSite, cause.StepImage, errNeverPull)
		n.want(api.ReasonImageNotPresent)
	})
}

func TestNeverSet(t *testing.T) {
	for name, scenario := range map[string]func(*node){
		"a running pod loses its Secret": func(n *node) {
			n.sync("init", "main")
			n.report(mainSite, cause.StepConfig, errUnknown)
		},
		"a running pod gets a bad image": func(n *node) {
			n.sync("init", "main")
			n.setImage(0, "BAD")
			n.sync("init", "main")
		},
		"a pod that ran is Pending after a reboot": func(n *node) {
			n.change(func() {
				n.status = &v1.PodStatus{Phase: v1.PodPending, ContainerStatuses: []v1.ContainerStatus{{Name: "main", RestartCount: 1}}}
			})
			n.report(cause.Container("init"), cause.StepCreate, errNoCommand)
		},
		"an init container that ran gets a bad image": func(n *node) {
			n.setSecret("db", "k")
			n.edit(func(pod *v1.Pod) { pod.Spec.InitContainers[0].Image = "BAD" })
			n.sync("init")
		},
		"an ephemeral container fails": func(n *node) { n.report(cause.Container("debug"), cause.StepImage, errNeverPull) },
		"nothing mounts a bad image volume": func(n *node) {
			n.edit(func(pod *v1.Pod) { imageVolume("BAD", "")(pod); unmountLast(pod) })
			n.sync()
		},
		"a vanished image reads as root": func(n *node) {
			n.change(func() { clear(n.images) })
			n.report(cause.Container("init"), cause.StepConfig, cause.RunAsNonRoot(errUnknown, new(int64), ""))
		},
		"the pod is being deleted": func(n *node) {
			n.edit(func(pod *v1.Pod) { pod.DeletionTimestamp = &metav1.Time{} })
			n.report(mainSite, cause.StepConfig, errUnknown)
		},
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(reads("db"), then("init"), asInit), func(n *node) {
				n.sync()
				scenario(n)
				n.want("")
			})
		})
	}
}

func TestTerminalFaultsLeadAndSpecOrderFollows(t *testing.T) {
	const message = `container "side" has no command, and image "busybox" has none either; ` +
		`volume "data" needs Secret "tls", which does not exist (SecretNotFound); ` +
		`container "main" needs Secret "db", which does not exist (SecretNotFound)`
	onNode(t, newPod(reads("db"), secretVolume("tls"), then("side")), func(n *node) {
		n.report(mainSite, cause.StepConfig, errUnknown)
		n.report(sideSite, cause.StepCreate, errNoCommand)
		n.report(dataSite, cause.StepMount, errUnknown)
		if got := n.verdict().Message(); got != message {
			n.t.Errorf("message is\n%s\nwant\n%s", got, message)
		}
	})
}

// Far more pods wait for the disk than a pool would have workers.
func TestAHungDiskHoldsUpNoOtherPod(t *testing.T) {
	onNode(t, newPod(reads("db")), func(n *node) {
		hung := make(chan struct{})
		defer close(hung)
		n.change(func() { n.hungDisk = hung })
		source := &v1.HostPathVolumeSource{Path: "/nfs", Type: new(v1.HostPathDirectory)}
		n.edit(mounts("data", v1.VolumeSource{HostPath: source}))
		for _, uid := range numbered(50) {
			other := n.spec().DeepCopy()
			other.UID = types.UID(uid)
			n.Record(other, Result{Site: dataSite, Step: cause.StepMount, Err: errUnknown, HostPath: source})
		}
		start := time.Now()
		n.report(mainSite, cause.StepConfig, errUnknown)
		n.want(api.ReasonSecretNotFound)
		if waited := time.Since(start); waited > 0 {
			n.t.Errorf("waited %v", waited)
		}

		// The pod's own hung path costs it one time limit, and proves nothing.
		n.report(dataSite, cause.StepMount, errUnknown)
		n.pass(readTimeout)
		n.setSecret("db", "k")
		n.want(api.ReasonResolved)
	})
}

func TestMetrics(t *testing.T) {
	const reason = string(api.ReasonSecretNotFound)
	read := func(m Metrics) [3]float64 {
		pods, err1 := testutil.GetGaugeMetricValue(m.FailingPods.WithLabelValues(reason))
		tracked, err2 := testutil.GetGaugeMetricValue(m.TrackedPods)
		count, err3 := testutil.GetCounterMetricValue(m.Transitions.WithLabelValues(reason))
		if err := errors.Join(err1, err2, err3); err != nil {
			t.Fatal(err)
		}
		return [3]float64{pods, tracked, count}
	}
	onNode(t, newPod(reads("db")), func(n *node) {
		n.lackSecret()
		n.restart(func() {})
		n.sync()
		if got, want := read(n.metrics), [3]float64{1, 1, 1}; got != want {
			n.t.Errorf("while stuck: %v, want %v", got, want)
		}
		n.RemoveOrphans(nil)
		if got, want := read(n.metrics), [3]float64{0, 0, 1}; got != want {
			n.t.Errorf("after removal: %v, want %v", got, want)
		}
	})
}

func TestANilTrackerDoesNothing(t *testing.T) {
	var tracker *Tracker
	ctx, pod := t.Context(), newPod(image("BAD", ""))
	tracker.Start(ctx)
	tracker.PodAdded(ctx, pod.UID, pod)
	tracker.SyncStarted(ctx, pod, &v1.PodStatus{})
	tracker.PodUpdated(pod)
	tracker.StatusChanged(pod.UID)
	tracker.ObjectChanged("ns", "db")
	tracker.Record(pod, Result{Site: mainSite, Step: cause.StepCreate, Err: errNoCommand})
	if held := tracker.Precheck(ctx, pod, &v1.PodStatus{}); len(held) > 0 { //series:precheck
		t.Errorf("held back by %v", held)
	}
	tracker.RemoveOrphans(nil)
	if stepCtx, _ := tracker.Interruptible(ctx, pod.UID, mainSite, cause.StepImage); stepCtx != ctx || tracker.Refusal(pod.UID) != nil { //series:ours
		t.Error("a step can be interrupted, or is refused")
	}
	if tracker.lookUp(pod.UID) != nil {
		t.Error("the pod is tracked")
	}
}

func TestImageNamesAreJudgedForTheFirstStatus(t *testing.T) {
	onNode(t, newPod(image("BAD", ""), then("init"), reads("db"), asInit), func(n *node) {
		n.onVerdict = func(cause.Verdict) {
			if n.status != nil {
				n.t.Error("the verdict came after the first status")
			}
		}
		n.sync()
		n.want(api.ReasonInvalidImageName)
		if faults := n.verdict().Faults; len(faults) != 1 {
			n.t.Errorf("a reference was judged before its step: %v", faults)
		}
	})
}

// healthyStep is what a pod that has failed no step costs for each result and each status.
func healthyStep(tb testing.TB) func() {
	tb.Helper()
	tracker := NewTracker(Options{Kubelet: &node{}, Clock: clock.RealClock{}})
	tb.Cleanup(tracker.queue.ShutDown)
	pod := newPod()
	return func() {
		tracker.Record(pod, Result{Site: mainSite, Step: cause.StepImage})
		tracker.StatusChanged(pod.UID)
	}
}

func TestHealthyPodAllocatesNothing(t *testing.T) {
	if got := testing.AllocsPerRun(100, healthyStep(t)); got != 0 {
		t.Errorf("%v allocations", got)
	}
}

func BenchmarkHealthyPod(b *testing.B) {
	step := healthyStep(b)
	b.ReportAllocs()
	for b.Loop() {
		step()
	}
}
