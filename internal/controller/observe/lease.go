package observe

import (
	"context"
	"sync"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/controller/plan"
)

// leaseFollowed is how long a Lease stays watched after the last reading of a stuck pod on its node.
const leaseFollowed = plan.Reread + 5*time.Minute

// leases watches each node's Lease by name, so that the cost grows with the stuck pods and not with the cluster.
// A Lease holds only its last renewal. Gaps are measured as renewals arrive, so no node's clock matters.
type leases struct {
	ctx    context.Context
	client kubernetes.Interface

	mu    sync.Mutex
	nodes map[string]*renewals
}

type renewals struct {
	unwanted *time.Timer
	// since is when the first renewal after the last gap arrived, and a gap begins if none arrives by next.
	since, next time.Time
	// stamp is the latest renewTime.
	stamp time.Time
}

// unbrokenSince returns when the Lease's last gap ended. That is now during one. Its history starts with the first call.
func (l *leases) unbrokenSince(node string) time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	r, now := l.nodes[node], time.Now()
	if r == nil || !r.unwanted.Reset(leaseFollowed) {
		r = l.follow(node)
		l.nodes[node] = r
	}
	if now.After(r.next) {
		return now
	}
	return r.since
}

func (l *leases) follow(node string) *renewals {
	ctx, stop := context.WithCancel(l.ctx)
	r := &renewals{}
	r.unwanted = time.AfterFunc(leaseFollowed, func() {
		stop()
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.nodes[node] == r {
			delete(l.nodes, node)
		}
	})
	opts := metav1.ListOptions{FieldSelector: "metadata.name=" + node}
	go watchForever(ctx, l.client.CoordinationV1().Leases(v1.NamespaceNodeLease).Watch, opts, func(event watch.Event) {
		if lease, ok := event.Object.(*coordinationv1.Lease); ok && event.Type != watch.Deleted && lease.Spec.RenewTime != nil {
			l.renewed(r, lease, event.Type == watch.Added)
		}
	})
	return r
}

// renewed takes a version of the Lease. The first of a watch is of unknown age, so it cannot end a gap.
func (l *leases) renewed(r *renewals, lease *coordinationv1.Lease, first bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	if r.stamp.Equal(lease.Spec.RenewTime.Time) {
		return
	}
	if now.After(r.next) {
		if r.stamp = lease.Spec.RenewTime.Time; first {
			return
		}
		r.since = now
	}
	// A kubelet renews after a quarter of the duration. A quarter of that again covers its jitter and the request.
	period := time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0)) * time.Second / 4
	r.stamp, r.next = lease.Spec.RenewTime.Time, now.Add(period+period/4)
}
