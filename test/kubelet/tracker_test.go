package kubelet

import (
	"errors"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/typed"
)

// The texts are the kubelet's and containerd's own.
func TestTransientErrorsNeitherSetNorClear(t *testing.T) {
	for text, step := range map[string]startup.Step{
		`failed to sync secret cache: timed out waiting for the condition`:                        startup.StepConfig,
		`object "ns"/"db" not registered`:                                                         startup.StepConfig,
		`services have not yet been read at least once, cannot construct envvars`:                 startup.StepConfig,
		`failed to create subPath directory for volumeMount "data" of container "main"`:           startup.StepConfig,
		`rpc error: code = DeadlineExceeded desc = context deadline exceeded`:                     startup.StepCreate,
		`failed to reserve container name "main_pod_ns_uid_0": name "main" is reserved for "4f2"`: startup.StepCreate,
		`ErrImagePull`:        startup.StepImage,
		`ImagePullBackOff`:    startup.StepImage,
		`ImageInspectError`:   startup.StepImage,
		`RegistryUnavailable`: startup.StepImage,
		`failed to setup network for sandbox "4f2": plugin type="bridge" failed (add)`:                   startup.StepSandbox,
		`failed to fetch token: serviceaccounts "default" is forbidden: no relationship found`:           startup.StepMount,
		`kubernetes.io/csi: driver name csi.example.com not found in the list of registered CSI drivers`: startup.StepMount,
	} {
		t.Run(text, func(t *testing.T) {
			onNode(t, newPod(reads("db"), secretVolume("db")), func(n *node) {
				at, ok := map[startup.Step]startup.Site{startup.StepMount: dataSite, startup.StepSandbox: {}}[step]
				if !ok {
					at = mainSite
				}
				n.setSecret("db", "k")
				n.sync()
				n.report(at, step, errors.New(text))
				n.want("")

				n.report(mainSite, startup.StepCreate, errNoCommand)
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
			n.report(mainSite, startup.StepConfig, errUnknown)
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
		n.report(mainSite, startup.StepConfig, errUnknown)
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
		if got := get(n, &n.verdicts); len(got) != 3 {
			n.t.Errorf("%d verdicts, want three", len(got))
		}
		if n.isTracked() {
			n.t.Error("state outlived the start")
		}
	})
}

// The volume manager reports an absent claim ten times a second.
func TestWithoutWatchesReadsAreFew(t *testing.T) {
	onNode(t, newPod(secretVolume("db"), mounts("disk", v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: "disk"}})), func(n *node) {
		n.sync()
		n.report(dataSite, startup.StepMount, errors.New(`secret "db" not found`))
		for range 10 * time.Minute / (100 * time.Millisecond) {
			n.report(startup.VolumeSite("disk"), startup.StepMount, errClaimAbsent)
			n.pass(100 * time.Millisecond)
		}
		n.want(api.ReasonSecretNotFound)
		if got := get(n, &n.cachedReads); got > 1+int(10*time.Minute/unwatchedPeriod) {
			n.t.Errorf("%d reads in ten minutes", got)
		}
		n.setSecret("db")
		n.pass(unwatchedPeriod + idlePeriod)
		n.want(api.ReasonClaimNotFound)
	}, func(n *node) { n.unwatched = true })
}

func TestWithoutWatchesAnotherErrorCostsNoRead(t *testing.T) {
	onNode(t, newPod(secretVolume("db"), reads("db")), func(n *node) {
		n.setSecret("db", "k")
		n.sync()
		n.report(dataSite, startup.StepMount, errCacheSync)
		n.report(mainSite, startup.StepConfig, errUnknown)
		n.pass(time.Hour)
		if got := get(n, &n.cachedReads); got > 0 {
			n.t.Errorf("%d reads", got)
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
				n.wantRetries(1)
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
				n.wantRetries(0)
			})
		})
	}
}

func TestAnAttemptWithTheOldImageDoesNotCount(t *testing.T) {
	onNode(t, newPod(), func(n *node) {
		n.sync()
		before := n.spec()
		n.setImage(0, "alpine")
		n.Record(before, mainSite, startup.StepCreate, errNoCommand)
		n.pass(0)
		n.want("")
	})
}

func TestNeverSet(t *testing.T) {
	for name, scenario := range map[string]func(*node){
		"a running pod loses its Secret": func(n *node) {
			n.sync("init", "main")
			n.report(mainSite, startup.StepConfig, errUnknown)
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
			n.report(startup.ContainerSite("init"), startup.StepCreate, errNoCommand)
		},
		"an init container that ran gets a bad image": func(n *node) {
			n.setSecret("db", "k")
			n.edit(func(pod *v1.Pod) { pod.Spec.InitContainers[0].Image = "BAD" })
			n.sync("init")
		},
		"an ephemeral container fails": func(n *node) { n.report(startup.ContainerSite("debug"), startup.StepImage, errNeverPull) },
		"nothing mounts a bad image volume": func(n *node) {
			n.edit(func(pod *v1.Pod) { imageVolume("BAD", "")(pod); unmountLast(pod) })
			n.sync()
		},
		"a vanished image reads as root": func(n *node) {
			n.change(func() { clear(n.images) })
			n.edit(func(pod *v1.Pod) { pod.Spec.SecurityContext = &v1.PodSecurityContext{RunAsNonRoot: new(true)} })
			n.report(startup.ContainerSite("init"), startup.StepConfig, typed.MarkRunAsNonRoot(errUnknown, new(int64), ""))
		},
		"the pod is being deleted": func(n *node) {
			n.edit(func(pod *v1.Pod) { pod.DeletionTimestamp = &metav1.Time{} })
			n.report(mainSite, startup.StepConfig, errUnknown)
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
		n.sync()
		n.report(mainSite, startup.StepConfig, errUnknown)
		n.report(sideSite, startup.StepCreate, errNoCommand)
		n.report(dataSite, startup.StepMount, errUnknown)
		if got := n.verdict().Message(); got != message {
			n.t.Errorf("message is\n%s\nwant\n%s", got, message)
		}
	})
}

// Far more pods wait for the disk than a pool would have workers.
func TestAHungDiskHoldsUpNoOtherPod(t *testing.T) {
	onNode(t, newPod(reads("db")), func(n *node) {
		n.sync()
		hung := make(chan struct{})
		defer close(hung)
		n.change(func() { n.hungDisk = hung })
		source := &v1.HostPathVolumeSource{Path: "/nfs", Type: new(v1.HostPathDirectory)}
		n.edit(mounts("data", v1.VolumeSource{HostPath: source}))
		for _, uid := range numbered(50) {
			other := n.spec().DeepCopy()
			other.UID = types.UID(uid)
			n.Record(other, dataSite, startup.StepMount, errUnknown)
		}
		start := time.Now()
		n.report(mainSite, startup.StepConfig, errUnknown)
		n.want(api.ReasonSecretNotFound)
		if waited := time.Since(start); waited > 0 {
			n.t.Errorf("waited %v", waited)
		}

		// The pod's own hung path costs it one time limit, and proves nothing.
		n.report(dataSite, startup.StepMount, errUnknown)
		n.pass(readTimeout)
		n.setSecret("db", "k")
		n.want(api.ReasonResolved)
	})
}

func TestNilLayersDoNothing(t *testing.T) {
	var l layers
	ctx, pod := t.Context(), newPod(failAfter("bad"))
	l.deadline.PodAdded(ctx, pod)
	l.deadline.PodUpdated(newPod(), pod)
	l.prechecker.AwaitRelease(pod.UID, nil)
	l.prechecker.Release(pod.UID)
	if stepCtx, _ := l.deadline.Interruptible(ctx, pod.UID, mainSite, startup.StepImage); stepCtx != ctx || l.deadline.Refusal(pod.UID) != nil || l.deadline.HasEnded(pod.UID) {
		t.Error("a step can be interrupted, or is refused")
	}
}

func TestImageNamesAreJudgedForTheFirstStatus(t *testing.T) {
	onNode(t, newPod(image("BAD", ""), then("init"), reads("db"), asInit), func(n *node) {
		n.onVerdict = func(startup.Verdict) {
			if n.status != nil && len(n.verdicts) == 0 {
				n.t.Error("the verdict came after the first status")
			}
		}
		n.sync()
		n.want(api.ReasonInvalidImageName)
		if faults := get(n, &n.verdicts)[0].Faults; len(faults) != 1 {
			n.t.Errorf("the pod's worker waited for a reference to be judged: %v", faults)
		}
	})
}
