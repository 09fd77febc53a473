package kubelet

import (
	"context"
	"fmt"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/precheck"
)

// usualContainers is the number in a pod of the usual size. Each has 10 variables from Secrets, and 3 volumes.
const usualContainers = 4

// sizedPod needs the Secret "absent" in its last container.
func sizedPod(containers int) *v1.Pod {
	pod := newPod(func(pod *v1.Pod) { pod.Spec.Containers = nil })
	for c := range containers {
		then(fmt.Sprint("container-", c))(pod)
		for i := range 10 {
			reads(fmt.Sprint("secret-", c, "-", i))(pod)
		}
		for i := range 3 {
			name := fmt.Sprint("volume-", c, "-", i)
			mounts(name, v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: name, Items: []v1.KeyToPath{{Key: "k", Path: "k"}}}})(pod)
		}
	}
	reads("absent")(pod)
	return pod
}

// costNode answers at once, so that only the tracker's own work is measured.
type costNode struct {
	startup.Kubelet
	pod    *v1.Pod
	status v1.PodStatus
	secret *v1.Secret
	judged chan startup.Report
}

func newCostNode(containers int) *costNode {
	n := &costNode{pod: sizedPod(containers), secret: newSecret("k"), judged: make(chan startup.Report)}
	for _, c := range n.pod.Spec.Containers {
		n.status.ContainerStatuses = append(n.status.ContainerStatuses, v1.ContainerStatus{Name: c.Name})
	}
	return n
}

func (n *costNode) Secret(_ *v1.Pod, name string) (*v1.Secret, error) {
	if name == "absent" {
		return nil, apierrors.NewNotFound(v1.Resource("secret"), name)
	}
	return n.secret, nil
}

func (n *costNode) Pod(types.UID) (*v1.Pod, bool)         { return n.pod, true }
func (n *costNode) Status(types.UID) (v1.PodStatus, bool) { return n.status, true }
func (*costNode) MountedVolumes(*v1.Pod) []string         { return nil }
func (*costNode) WatchesObjects() bool                    { return true }
func (*costNode) CountPods(startup.Verdict, float64)      {}
func (*costNode) RemoveOrphans(map[types.UID]bool)        {}

func (*costNode) SetVerdict(context.Context, types.UID, *v1.Pod, startup.Verdict, startup.Verdict) {}

func (n *costNode) Judged(ctx context.Context, report startup.Report) time.Duration {
	select {
	case n.judged <- report:
	case <-ctx.Done():
	}
	return 0
}

// steps records the steps of one sync. Its last container fails with that error, if there is one.
func (n *costNode) steps(ctx context.Context, tracker *startup.Tracker, err error) {
	tracker.SyncStarted(ctx, n.pod, &n.status)
	for i, c := range n.pod.Spec.Containers {
		tracker.Record(n.pod, startup.ContainerSite(c.Name), startup.StepImage, nil)
		if i < len(n.pod.Spec.Containers)-1 {
			tracker.Record(n.pod, startup.ContainerSite(c.Name), startup.StepConfig, nil)
		} else {
			tracker.Record(n.pod, startup.ContainerSite(c.Name), startup.StepConfig, err)
		}
	}
}

// costs has the kinds of work that the kubelet does for a pod. Each returns one round of it.
var costs = []struct {
	name  string
	round func(tb testing.TB, n *costNode) func()
}{
	{"HealthySync", func(tb testing.TB, n *costNode) func() {
		tracker := idleTracker(tb, n)
		return func() { n.steps(tb.Context(), tracker, nil) }
	}},
	{"StuckSync", func(tb testing.TB, n *costNode) func() {
		tracker := idleTracker(tb, n)
		return func() { n.steps(tb.Context(), tracker, errUnknown) }
	}},
	{"Precheck", func(tb testing.TB, n *costNode) func() {
		checker := precheck.New(n, idleTracker(tb, n), startup.InvalidImageName, startup.SecretNotFound, startup.SecretKeyNotFound)
		return func() { checker.Check(tb.Context(), startup.Index(n.pod), &n.status, true) }
	}},
	{"LookForTheAsksCauses", lookFor(startup.Causes)},
	{"LookForAllCauses", lookFor(infer.Causes)},
}

// Only the last container has been tried, so a look covers every other site too.
func lookFor(causes []*startup.Cause) func(testing.TB, *costNode) func() {
	return func(tb testing.TB, n *costNode) func() {
		tracker := startup.NewTracker(n, causes)
		tracker.AddListener(n)
		tracker.Start(tb.Context())
		tracker.Foresee("uid", startup.ContainerSite(newest(n.pod).Name), startup.StepConfig)
		if report := <-n.judged; len(report.Verdict.Faults) != 1 {
			tb.Fatalf("the verdict is: %s", report.Verdict.Message())
		}
		return func() {
			tracker.PodChanged("uid")
			<-n.judged
		}
	}
}

// idleTracker takes steps and judges none.
func idleTracker(tb testing.TB, n *costNode) *startup.Tracker {
	tb.Helper()
	tracker := startup.NewTracker(n, infer.Causes)
	stopped, stop := context.WithCancel(tb.Context())
	stop()
	tb.Cleanup(func() { tracker.Start(stopped) })
	return tracker
}

func BenchmarkPodCost(b *testing.B) {
	for _, cost := range costs {
		for _, containers := range []int{usualContainers, 10 * usualContainers} {
			b.Run(fmt.Sprintf("%s/%d_containers", cost.name, containers), func(b *testing.B) {
				round := cost.round(b, newCostNode(containers))
				b.ReportAllocs()
				for b.Loop() {
					round()
				}
			})
		}
	}
}

// Allocations are counted, since time is not steady enough for a test.
func TestWorkGrowsLinearlyWithThePod(t *testing.T) {
	for _, cost := range costs {
		t.Run(cost.name, func(t *testing.T) {
			usual := testing.AllocsPerRun(5, cost.round(t, newCostNode(usualContainers)))
			large := testing.AllocsPerRun(5, cost.round(t, newCostNode(10*usualContainers)))
			if large > 12*usual {
				t.Errorf("%v allocations at the usual size, and %v at ten times that", usual, large)
			}
		})
	}
}
