package controller

import (
	"context"
	"sync"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// leaseHistory knows whether nodes have been in touch with the API server.
type leaseHistory interface {
	// follow has the node's Lease watched, at least until that time.
	follow(node string, until time.Time)
	// unbrokenSince returns when the last gap ended. That is now during one, and for a Lease that is not watched.
	unbrokenSince(node string) time.Time
}

// leaseFollowed is how long a Lease stays watched after a pod's due time, or after the last look at a pod that is overdue.
const leaseFollowed = 10 * time.Minute

// leases watches each node's Lease by name, so that the cost grows with the stuck pods and not with the cluster.
// A Lease holds only its last renewal. Gaps are measured as renewals arrive, so no node's clock matters.
type leases struct {
	ctx    context.Context
	client client.WithWatch

	mu    sync.Mutex
	nodes map[string]*renewals
}

type renewals struct {
	until time.Time
	// since is when the first renewal after the last gap arrived, and a gap begins if none arrives by next.
	since, next time.Time
	// stamp is the latest renewTime.
	stamp time.Time
}

func newLeases(ctx context.Context, c client.WithWatch) *leases {
	return &leases{ctx: ctx, client: c, nodes: map[string]*renewals{}}
}

func (l *leases) follow(node string, until time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r := l.nodes[node]; r != nil {
		r.until = later(r.until, until)
		return
	}
	l.nodes[node] = &renewals{until: until}
	ctx, cancel := context.WithCancel(l.ctx)
	const retryPeriod = 5 * time.Second
	go wait.NonSlidingUntilWithContext(ctx, func(ctx context.Context) { l.watch(ctx, node) }, retryPeriod)
	go wait.UntilWithContext(ctx, func(context.Context) { l.stopIfUnwanted(node, cancel) }, time.Minute)
}

func (l *leases) stopIfUnwanted(node string, stop func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Now().After(l.nodes[node].until) {
		delete(l.nodes, node)
		stop()
	}
}

func (l *leases) watch(ctx context.Context, node string) {
	w, err := l.client.Watch(ctx, &coordinationv1.LeaseList{}, client.InNamespace(v1.NamespaceNodeLease), client.MatchingFields{"metadata.name": node})
	if err != nil {
		log.FromContext(ctx).V(1).Info("Cannot watch a node's Lease", "node", node, "err", err)
		return
	}
	defer context.AfterFunc(ctx, w.Stop)()
	defer w.Stop()
	for event := range w.ResultChan() {
		if lease, ok := event.Object.(*coordinationv1.Lease); ok && event.Type != watch.Deleted && lease.Spec.RenewTime != nil {
			l.renewed(lease, event.Type == watch.Added)
		}
	}
}

// renewed takes a version of the Lease. The first of a watch is of unknown age, so it cannot end a gap.
func (l *leases) renewed(lease *coordinationv1.Lease, first bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	r, now := l.nodes[lease.Name], time.Now()
	if r == nil || r.stamp.Equal(lease.Spec.RenewTime.Time) {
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

func (l *leases) unbrokenSince(node string) time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	if r := l.nodes[node]; r != nil && !now.After(r.next) {
		return r.since
	}
	return now
}
