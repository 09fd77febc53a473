package startup //series:ours

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/component-base/featuregate"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// releasedHost drives a Manager as a program written against its release does.
type releasedHost struct {
	*node
	manager *Manager
}

func (h *releasedHost) HasImage(context.Context, string) bool { return true }

func (h *releasedHost) Publish(context.Context, types.UID) {
	old, _ := h.Status("uid")
	next, _ := h.manager.UpdateStatus(klog.Logger{}, h.spec(), old, *old.DeepCopy())
	h.change(func() { h.status = &next })
}

func (h *releasedHost) want(status v1.ConditionStatus, reason api.Reason, waiting string) {
	h.t.Helper()
	got, _ := h.Status("uid")
	if c := api.Condition(&got); c == nil || c.Status != status || c.Reason != string(reason) || got.ContainerStatuses[0].State.Waiting.Reason != waiting {
		h.t.Fatalf("got %+v, want %s %s, waiting with %s", got, status, reason, waiting)
	}
}

func newGates(tb testing.TB, settings ...string) featuregate.FeatureGate {
	tb.Helper()
	gates := featuregate.NewVersionedFeatureGate(version.MajorMinor(1, 37))
	if err := errors.Join(AddFeatureGates(gates), gates.Set(strings.Join(settings, ","))); err != nil {
		tb.Fatal(err)
	}
	return gates
}

func TestManager(t *testing.T) {
	onNode(t, newPod(secretVolume("db"), failAfter("1m")), func(n *node) {
		// The node's own Tracker takes no part.
		n.stop()
		n.Tracker = nil
		opts, h := n.options(), &releasedHost{node: n}
		h.manager = NewManager(Config{Gates: newGates(n.t, "PodFailedToStartupCondition=true", "VolumeConfigErrorReason=true", "PodStartupDeadline=true"), Host: h, Recorder: opts.Recorder, Clock: opts.Clock, Client: opts.Core, ObjectsWatched: true})
		ctx, cancel := context.WithCancel(klog.NewContext(n.t.Context(), klog.Logger{}))
		defer cancel()
		defer h.manager.RemoveOrphans(nil)
		h.manager.PodAdded(ctx, "uid", n.spec())
		h.manager.CheckImages(n.spec())
		n.sync()
		h.manager.Yield(ctx, n.spec())

		h.manager.Report(ctx, n.spec(), Result{Site: dataSite, Step: cause.StepMount, Err: errUnknown})
		h.want(v1.ConditionTrue, api.ReasonSecretNotFound, api.WaitingVolumeConfigError)

		h.manager.Start(ctx)
		n.setSecret("db")
		h.manager.ObjectChanged("ns", "db")
		n.pass(0)
		h.want(v1.ConditionFalse, api.ReasonResolved, "ContainerCreating")
		n.wantRetries(1)

		old := n.spec()
		n.setImage(0, "BAD")
		h.manager.PodUpdated(ctx, old, n.spec())
		h.want(v1.ConditionTrue, api.ReasonInvalidImageName, "ContainerCreating")
		n.pass(time.Minute)
		n.wantFailed(true)
	})
}

func TestManagerWithTheGateOff(t *testing.T) {
	m := NewManager(Config{Gates: newGates(t, "VolumeConfigErrorReason=true", "PodStartupDeadline=true")})
	ctx, pod := t.Context(), newPod(image("BAD", ""))
	m.Start(ctx)
	m.PodAdded(ctx, pod.UID, pod)
	m.PodUpdated(ctx, pod, pod)
	m.CheckImages(pod)
	m.Report(ctx, pod, Result{Site: mainSite, Step: cause.StepCreate, Err: errNoCommand})
	m.ObjectChanged("ns", "db")
	m.RemoveOrphans(nil)
	if got, _ := m.UpdateStatus(klog.Logger{}, pod, v1.PodStatus{}, v1.PodStatus{}); len(got.Conditions) > 0 {
		t.Errorf("conditions %v", got.Conditions)
	}
}

func TestRetryFollowsTheFirstGateUnlessItIsSet(t *testing.T) {
	for setting, want := range map[string]bool{"": true, "PodStartupRetry=true": true, "PodStartupRetry=false": false} {
		if got := retries(newGates(t, setting)); got != want {
			t.Errorf("%q: got %v", setting, got)
		}
	}
}
