package startup //series:ours

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// ender is what a node holds as an Ender.
type ender struct {
	noDeadline, static bool
	failedWith         []string
}

func failAfter(value string) podOption { return annotated(api.FailAfterAnnotation, value) }

func (n *node) IsStatic(*v1.Pod) bool { return n.static }

func (n *node) Fail(_ context.Context, _ *v1.Pod, _, message string) {
	n.change(func() { n.failedWith = append(n.failedWith, message) })
	n.wakeWorker()
}

func (n *node) wantFailed(want bool) {
	n.t.Helper()
	if got := get(n, &n.failedWith); (len(got) == 1) != want || len(got) > 1 {
		n.t.Fatalf("failed with %q, want failed once: %v", got, want)
	}
}

type apiPods struct {
	corev1client.PodInterface
	node *node
}

func (s apiServer) Pods(string) corev1client.PodInterface { return apiPods{node: s.node} }

func (p apiPods) Get(context.Context, string, metav1.GetOptions) (*v1.Pod, error) {
	return readLive(p.node, func() (*v1.Pod, error) { return p.node.live.pod, nil })
}

func (p apiPods) Patch(_ context.Context, _ string, _ types.PatchType, data []byte, _ metav1.PatchOptions, _ ...string) (*v1.Pod, error) {
	return readLive(p.node, func() (*v1.Pod, error) {
		p.node.live.pod = p.node.live.pod.DeepCopy()
		return p.node.live.pod, json.Unmarshal(data, p.node.live.pod)
	})
}

// stops is the work of a pod worker whose pod has been failed.
func (h *history) stops(ctx context.Context, tracker *Tracker) bool {
	if len(get(h.node, &h.failedWith)) == 0 {
		return false
	}
	// Running containers take their grace period, during which the kubelet may restart.
	if sleep(ctx, 30*time.Second) == nil {
		h.change(func() { h.status = &v1.PodStatus{Phase: v1.PodFailed} })
		tracker.StatusChanged("uid")
	}
	return true
}

func (h *history) isFailed() bool {
	status, _ := h.Status("uid")
	return status.Phase == v1.PodFailed
}

func (h *history) checkEnding(v cause.Verdict) {
	if h.ended != nil && (v.Reason() != h.ended.Reason() || v.Message() != h.ended.Message()) {
		h.t.Errorf("rule 10: %q followed the end on %q", v.Message(), h.ended.Message())
	}
	if v.EndedAt.IsZero() {
		return
	}
	if h.ended != nil {
		h.t.Error("rule 10: ended twice")
	}
	h.ended = &v
	if h.away || !slices.ContainsFunc(v.Faults, func(f cause.Fault) bool { return h.lacking.Has(f.Site) }) {
		h.t.Errorf("rule 11: ended on a stale verdict: %s", v.Message())
	}
}

// hasEnded checks that, at rest, a pod has ended if it had to, and then wholly.
func (h *history) hasEnded(pod *v1.Pod, lacks, running bool) bool {
	ended := get(h.node, &h.ended) != nil
	_, hasDeadline := pod.Annotations[api.FailAfterAnnotation]
	if h.isFailed() != ended || lacks && hasDeadline != ended || ended && (running || !isTrue(h.verdict()) || h.lookUp("uid") != nil) {
		h.t.Errorf("rule 10: lacks %v, ended %v, Failed %v, running %v, verdict %q", lacks, ended, h.isFailed(), running, h.verdict().Message())
	}
	return ended
}
