package kubelet

import (
	"context"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// ender is what a node holds for the deadline.
type ender struct {
	noDeadline, static bool
	failedWith         []string
	final              *v1.PodCondition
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

func (n *node) SetFinalCondition(_ context.Context, _ types.UID, condition *v1.PodCondition) {
	n.change(func() { n.final = condition })
	n.setVerdict(startup.Verdict{Inherited: condition})
}

func isFinal(v startup.Verdict) bool {
	return v.Inherited != nil && !v.Inherited.LastProbeTime.IsZero()
}

// stops is the work of a pod worker whose pod has been failed.
func (h *history) stops(ctx context.Context, tracker layers) bool {
	if len(get(h.node, &h.failedWith)) == 0 {
		return false
	}
	// Running containers take their grace period, during which the kubelet may restart.
	if sleep(ctx, 30*time.Second) == nil {
		h.change(func() { h.status = &v1.PodStatus{Phase: v1.PodFailed} })
		tracker.PodChanged("uid")
	}
	return true
}

func (h *history) isFailed() bool {
	status, _ := h.Status("uid")
	return status.Phase == v1.PodFailed
}

func (h *history) checkEnding(v startup.Verdict) {
	if h.ended != nil && (v.Reason() != h.ended.Reason() || v.Message() != h.ended.Message()) {
		h.t.Errorf("rule 10: %q followed the end on %q", v.Message(), h.ended.Message())
	}
	// A restarted kubelet inherits the same end.
	if !isFinal(v) || h.ended != nil && v.Inherited.LastProbeTime.Equal(&h.ended.Inherited.LastProbeTime) {
		return
	}
	if h.ended != nil {
		h.t.Error("rule 10: ended twice")
	}
	h.ended = &v
	if h.away || !slices.ContainsFunc(h.lacking.UnsortedList(), func(site startup.Site) bool { return strings.Contains(v.Message(), site.String()) }) {
		h.t.Errorf("rule 11: ended on a stale verdict: %s", v.Message())
	}
}

// hasEnded checks that, at rest, a pod has ended if it had to, and then wholly.
func (h *history) hasEnded(pod *v1.Pod, lacks, running bool) bool {
	ended := get(h.node, &h.ended) != nil
	_, hasDeadline := pod.Annotations[api.FailAfterAnnotation]
	if h.isFailed() != ended || lacks && hasDeadline != ended || ended && (running || !h.verdict().IsTrue() || h.isTracked()) {
		h.t.Errorf("rule 10: lacks %v, ended %v, Failed %v, running %v, verdict %q", lacks, ended, h.isFailed(), running, h.verdict().Message())
	}
	return ended
}
