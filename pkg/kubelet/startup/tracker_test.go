package startup

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

var (
	errOther     = errors.New("failed to sync secret cache")
	errNeverPull = errors.New("ErrImageNeverPull")
)

// fakeKubelet has one pod. Its Secrets, images and mounted volumes are the names in has.
type fakeKubelet struct {
	Node
	*Tracker
	stop func()

	mu         sync.Mutex
	pod        *v1.Pod
	status     *v1.PodStatus
	has        map[string]bool
	unreadable bool
	// private has the images that only a pod with a pull Secret may use.
	private   map[string]bool
	verdicts  []Verdict
	stuckPods float64
}

func (k *fakeKubelet) locked(f func()) {
	k.mu.Lock()
	defer k.mu.Unlock()
	f()
}

func (k *fakeKubelet) Secret(_ *v1.Pod, name string) (secret *v1.Secret, err error) {
	k.locked(func() {
		switch {
		case k.unreadable:
			err = errOther
		case k.has[name]:
			secret = &v1.Secret{Immutable: new(name == "immutable")}
		default:
			err = apierrors.NewNotFound(v1.Resource("secrets"), name)
		}
	})
	return secret, err
}

func (k *fakeKubelet) ImageID(_ context.Context, _ *v1.Pod, image string, pullSecrets []v1.Secret) (id string, _ error) {
	k.locked(func() {
		if k.has[image] && (!k.private[image] || len(pullSecrets) > 0) {
			id = "id"
		}
	})
	return id, nil
}

func (k *fakeKubelet) Pod(types.UID) (pod *v1.Pod, _ bool) {
	k.locked(func() { pod = k.pod })
	return pod, true
}

func (k *fakeKubelet) Status(types.UID) (status v1.PodStatus, synced bool) {
	k.locked(func() {
		if synced = k.status != nil; synced {
			status = *k.status
		}
	})
	return status, synced
}

func (k *fakeKubelet) MountedVolumes(*v1.Pod) (names []string) {
	k.locked(func() { names = slices.Collect(maps.Keys(k.has)) })
	return names
}

func (k *fakeKubelet) SetVerdict(_ context.Context, _ types.UID, _ *v1.Pod, _, verdict Verdict) {
	k.locked(func() { k.verdicts = append(k.verdicts, verdict) })
}

func (k *fakeKubelet) CountPods(verdict Verdict, change float64) {
	if verdict.IsTrue() {
		k.locked(func() { k.stuckPods += change })
	}
}

func (k *fakeKubelet) verdict() (last Verdict) {
	synctest.Wait()
	k.locked(func() {
		if len(k.verdicts) > 0 {
			last = k.verdicts[len(k.verdicts)-1]
		}
	})
	return last
}

// boot starts the kubelet, which inherits the condition of the one before.
func (k *fakeKubelet) boot(t *testing.T) {
	var condition *v1.PodCondition
	if last := k.verdict(); last.Inherited != nil {
		condition = last.Inherited
	} else if last.IsTrue() {
		condition = &v1.PodCondition{Status: v1.ConditionTrue, Reason: last.Reason(), LastTransitionTime: metav1.NewTime(last.Since).Rfc3339Copy()}
	}
	k.stop()
	ctx, cancel := context.WithCancel(t.Context())
	k.Tracker = NewTracker(k, Causes)
	k.stop = func() {
		cancel()
		synctest.Wait()
		k.RemoveOrphans(nil)
	}
	k.locked(func() { k.status = nil })
	k.Inherit(ctx, k.pod.UID, k.pod, condition)
	k.Start(ctx)
}

// sync is one pass of the pod worker and the volume manager, in which a pull succeeds only if pulls is set.
func (k *fakeKubelet) sync(t *testing.T, pulls bool) {
	step := func(site Site, step Step, err error, gives string) bool {
		if err == nil {
			k.locked(func() { k.has[gives] = true })
		}
		k.Record(k.pod, site, step, err)
		synctest.Wait()
		return err == nil
	}
	status := &v1.PodStatus{}
	for _, c := range k.pod.Spec.Containers {
		if k.has["started "+c.Name] {
			status.ContainerStatuses = append(status.ContainerStatuses, v1.ContainerStatus{Name: c.Name, State: v1.ContainerState{Running: &v1.ContainerStateRunning{}}})
		}
	}
	k.SyncStarted(t.Context(), k.pod, status)
	k.locked(func() { k.status = status })
	k.PodChanged(k.pod.UID)

	mounted := true
	for _, v := range k.pod.Spec.Volumes {
		if v.CSI != nil && pulls {
			step(VolumeSite(v.Name), StepMount, nil, v.Name)
			k.locked(func() { k.has[v.CSI.Driver] = true })
		} else if v.Secret != nil && !k.has[v.Name] {
			_, err := k.Secret(nil, v.Secret.SecretName)
			step(VolumeSite(v.Name), StepMount, err, v.Name)
		}
		mounted = mounted && k.has[v.Name]
	}
	for _, c := range k.pod.Spec.Containers {
		site := ContainerSite(c.Name)
		var errImage, errConfig error
		if id, _ := NewView(k, Index(k.pod)).ImageID(t.Context(), c.Image); id == "" && c.ImagePullPolicy == v1.PullNever {
			errImage = errNeverPull
		} else if !k.has[c.Image] && (!pulls || c.Image == "BAD") {
			errImage = errOther
		}
		for _, from := range c.EnvFrom {
			_, errConfig = k.Secret(nil, from.SecretRef.Name)
		}
		if mounted && !k.has["started "+c.Name] && step(site, StepImage, errImage, c.Image) && step(site, StepConfig, errConfig, "") {
			step(site, StepCreate, nil, "started "+c.Name)
		}
	}
}

// onKubelet runs the test on a pod with a container for each of the kinds. Each kind's object or image is named "thing" and its number.
func onKubelet(t *testing.T, kinds []string, test func(*testing.T, *fakeKubelet)) {
	t.Helper()
	pod := &v1.Pod{}
	for i, kind := range kinds {
		c, thing := v1.Container{Name: fmt.Sprint("c", i), Image: "busybox"}, fmt.Sprint("thing", i)
		mount := func(name string, source v1.VolumeSource) {
			pod.Spec.Volumes = append(pod.Spec.Volumes, v1.Volume{Name: name, VolumeSource: source})
			c.VolumeMounts = append(c.VolumeMounts, v1.VolumeMount{Name: name})
		}
		switch kind {
		case "InvalidImageName":
			c.Image = "BAD"
		case "ImageNotPresent", "a sibling pulls":
			c.Image, c.ImagePullPolicy = thing, v1.PullNever
		case "SecretNotFound":
			c.EnvFrom = []v1.EnvFromSource{{SecretRef: &v1.SecretEnvSource{LocalObjectReference: named(thing)}}}
		case "SecretNotFound, in a volume", "a driver makes it":
			mount(c.Name, v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: thing}})
		}
		if kind == "a driver makes it" {
			mount(c.Name+"-driver", v1.VolumeSource{CSI: &v1.CSIVolumeSource{Driver: thing}})
		}
		if pod.Spec.Containers = append(pod.Spec.Containers, c); kind == "a sibling pulls" {
			pod.Spec.Containers = append(pod.Spec.Containers, v1.Container{Name: c.Name + "-puller", Image: thing, ImagePullPolicy: v1.PullIfNotPresent})
		}
	}
	synctest.Test(t, func(t *testing.T) {
		k := &fakeKubelet{pod: pod, has: map[string]bool{"busybox": true}, stop: func() {}}
		k.boot(t)
		defer func() { k.stop() }()
		test(t, k)
	})
}

var mendable = []string{"ImageNotPresent", "SecretNotFound", "SecretNotFound, in a volume"}

func TestAFaultSurvivesAnOutageAndARestartUntilItIsMended(t *testing.T) {
	for _, kind := range mendable {
		t.Run(kind, func(t *testing.T) {
			onKubelet(t, []string{kind}, func(t *testing.T, k *fakeKubelet) {
				k.sync(t, true)
				first := k.verdict()
				k.locked(func() { k.unreadable = true })
				time.Sleep(time.Hour)
				for _, unreadable := range []bool{true, false} {
					k.locked(func() { k.unreadable = unreadable })
					k.boot(t)
					k.sync(t, true)
					time.Sleep(inheritedLimit - time.Second)
				}
				last := k.verdict()
				if !first.IsTrue() || !slices.Equal(first.Faults, last.Faults) || last.Since.Unix() != first.Since.Unix() || slices.ContainsFunc(k.verdicts, func(v Verdict) bool { return !v.IsTrue() }) {
					t.Fatalf("the verdicts are %+v", k.verdicts)
				}

				// No attempt is needed to see the fix.
				k.locked(func() { k.has["thing0"] = true })
				if time.Sleep(defaultPeriod); k.verdict().IsTrue() {
					t.Errorf("after the fix: %s", k.verdict().Message())
				}
			})
		})
	}
}

func TestAnInvalidImageNameLeads(t *testing.T) {
	onKubelet(t, []string{"SecretNotFound", "InvalidImageName"}, func(t *testing.T, k *fakeKubelet) {
		k.sync(t, true)
		const want = `container "c1" has image "BAD", which is not a valid image name; container "c0" needs Secret "thing0", which does not exist (SecretNotFound)`
		if got := k.verdict().Message(); got != want {
			t.Errorf("got %s", got)
		}
	})
}

func TestAReasonFromAnotherVersionStandsOnlyBriefly(t *testing.T) {
	onKubelet(t, []string{"healthy"}, func(t *testing.T, k *fakeKubelet) {
		k.locked(func() {
			k.verdicts, k.has = []Verdict{{Inherited: &v1.PodCondition{Status: v1.ConditionTrue, Reason: "FromLater"}}}, map[string]bool{}
		})
		k.boot(t)
		k.sync(t, false)
		for _, want := range []string{"FromLater", ReasonResolved} {
			if time.Sleep(inheritedLimit - time.Second); k.verdict().Reason() != want {
				t.Errorf("got %s, want %s", k.verdict().Reason(), want)
			}
		}
	})
}

func TestRandomHistoriesBlameOnlyWhatNeedsHelp(t *testing.T) {
	all, outcomes := append([]string{"healthy", "a sibling pulls", "a driver makes it"}, mendable...), map[bool]int{}
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		kinds := []string{all[rng.IntN(len(all))], all[rng.IntN(len(all))], all[rng.IntN(len(all))]}
		onKubelet(t, kinds, func(t *testing.T, k *fakeKubelet) {
			lacking := map[string]bool{}
			for i, kind := range kinds {
				if slices.Contains(mendable, kind) {
					lacking[fmt.Sprint("thing", i)] = true
				}
			}
			needsHelp := maps.Clone(lacking)
			for range 20 {
				switch thing := fmt.Sprint("thing", rng.IntN(3)); rng.IntN(6) {
				case 0:
					k.locked(func() { k.has[thing] = k.has[thing] || lacking[thing] })
					delete(lacking, thing)
				case 1:
					k.locked(func() { k.unreadable = !k.unreadable })
				case 2:
					k.boot(t)
				default:
					k.sync(t, rng.IntN(3) == 0)
				}
				time.Sleep(time.Duration(rng.IntN(20)) * time.Second)
			}
			k.locked(func() { k.unreadable = false })
			for range 4 {
				k.sync(t, true)
				time.Sleep(driverSyncsWithin)
			}

			stuck := k.verdict().IsTrue()
			if outcomes[stuck]++; stuck != (len(lacking) > 0) || stuck != (k.stuckPods == 1) || stuck != (len(k.pods) == 1) {
				t.Errorf("seed %d: %v lacks %v, %v pods are tracked, and the verdict is: %s", seed, kinds, lacking, len(k.pods), k.verdict().Message())
			}
			for _, v := range k.verdicts {
				if i := slices.IndexFunc(v.Faults, func(f Fault) bool { return !needsHelp[f.Image+f.Object.Name] }); i >= 0 {
					t.Errorf("seed %d: %v: blamed what needs nobody's help: %s", seed, kinds, v.Faults[i])
				}
			}
		})
	}
	if outcomes[true] < 10 || outcomes[false] < 10 {
		t.Errorf("too few histories show each outcome: %v", outcomes)
	}
}

func TestANilTrackerDoesNothing(t *testing.T) {
	var tracker *Tracker
	pod := &v1.Pod{Spec: v1.PodSpec{Containers: []v1.Container{{Image: "BAD"}}}}
	if allocations := testing.AllocsPerRun(1, func() {
		tracker.Start(t.Context())
		tracker.Inherit(t.Context(), pod.UID, pod, nil)
		tracker.SyncStarted(t.Context(), pod, &pod.Status)
		tracker.Record(pod, Site{}, StepSandbox, errOther)
		tracker.PodChanged(pod.UID)
		tracker.RemoveOrphans(nil)
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// A sync also checks the pod's image names, which does allocate.
func TestAHealthyPodsStepsAllocateNothing(t *testing.T) {
	tracker, pod := NewTracker(&fakeKubelet{}, Causes), &v1.Pod{}
	t.Cleanup(tracker.queue.ShutDown)
	if got := testing.AllocsPerRun(100, func() {
		tracker.Record(pod, Site{}, StepSandbox, nil)
		tracker.PodChanged(pod.UID)
	}); got != 0 {
		t.Errorf("%v allocations", got)
	}
}
