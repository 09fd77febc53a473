// Package controller carries out a cluster's policy on pods that cannot start. After a wait,
// and on fresh proof of the cause, it deletes such a pod, fails it, or fails its Job.
package controller

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/util/flowcontrol"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	electionlock "sigs.k8s.io/controller-runtime/pkg/leaderelection"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

// Name is the controller's name in events, and the name of its lease.
const Name = "podstartup-controller"

const (
	workers = 8
	// maxErrorBackOff ends before the wait after an outage does. The library's own is 1000 s.
	maxErrorBackOff = 2 * time.Minute
)

// Options are the controller's settings.
type Options struct {
	Policy Policy
	Scope  Scope

	MetricsAddress, HealthAddress string
	LeaderElect                   bool
	// LeaderNamespace holds the lease. If it is empty, the controller's own does.
	LeaderNamespace string
	// QPS limits all requests but watches and the lease's.
	QPS int
}

// process is what lasts from one term as the leader to the next.
type process struct {
	Options
	mgr manager.Manager
	// live reads past the caches.
	live client.WithWatch
	// marked caches the pods that we have marked and that have yet to end.
	marked  cache.Cache
	contact *contact
	ready   atomic.Bool
}

// Run returns when the context ends. It outlasts an API server that is away, at its start too.
func Run(ctx context.Context, config *rest.Config, opts Options) (err error) {
	p := &process{Options: opts}
	limited := rest.CopyConfig(config)
	limited.RateLimiter = flowcontrol.NewTokenBucketRateLimiter(float32(opts.QPS), opts.QPS)
	// The manager's own election is not used, since it exits when the lease is lost.
	p.mgr, err = manager.New(limited, manager.Options{
		Cache:                  p.Policy.cacheOptions(opts.Scope),
		MapperProvider:         knownKinds,
		Metrics:                metricsserver.Options{BindAddress: opts.MetricsAddress},
		HealthProbeBindAddress: opts.HealthAddress,
	})
	if err != nil {
		return err
	}
	if p.live, err = client.NewWithWatch(limited, client.Options{HTTPClient: p.mgr.GetHTTPClient(), Mapper: p.mgr.GetRESTMapper()}); err != nil {
		return err
	}
	marked := markedCacheOptions(opts.Scope)
	marked.HTTPClient, marked.Mapper = p.mgr.GetHTTPClient(), p.mgr.GetRESTMapper()
	if p.marked, err = cache.New(limited, marked); err != nil {
		return err
	}
	p.contact = &contact{live: p.live, clock: clock.RealClock{}}
	startCounters(p.Policy.DryRun)

	if err := errors.Join(
		p.mgr.AddHealthzCheck("ping", healthz.Ping),
		p.mgr.AddReadyzCheck("pods", p.checkReady),
		p.mgr.Add(p.marked),
		p.mgr.Add(p.contact),
		p.mgr.Add(manager.RunnableFunc(func(ctx context.Context) error {
			if err := p.serve(ctx, config); ctx.Err() == nil {
				return err
			}
			return nil
		})),
	); err != nil {
		return err
	}
	return p.mgr.Start(ctx)
}

func (p *process) checkReady(*http.Request) error {
	if !p.ready.Load() {
		return errors.New("pods are not listed yet")
	}
	return nil
}

// serve fills the caches, a standby's too, and then leads whenever it may.
func (p *process) serve(ctx context.Context, config *rest.Config) error {
	if err := p.checkAccess(ctx, p.live); err != nil {
		return err
	}
	if p.Policy.Infers() {
		if err := p.mgr.GetFieldIndexer().IndexField(ctx, &v1.Event{}, eventsByPod, podOfEvent); err != nil {
			return err
		}
	}
	for _, pods := range []cache.Cache{p.mgr.GetCache(), p.marked} {
		if _, err := pods.GetInformer(ctx, &v1.Pod{}); err != nil {
			return err
		}
		if !pods.WaitForCacheSync(ctx) {
			return ctx.Err()
		}
	}
	p.ready.Store(true)
	if !p.LeaderElect {
		return p.lead(ctx)
	}
	return p.leadWhenElected(ctx, config)
}

func (p *process) leadWhenElected(ctx context.Context, config *rest.Config) error {
	// A slow API server should not cost the lease, and a late takeover only lengthens a wait.
	const leaseDuration, renewDeadline, retryPeriod = 60 * time.Second, 45 * time.Second, 5 * time.Second
	lock, err := electionlock.NewResourceLock(rest.CopyConfig(config), p.mgr, electionlock.Options{
		LeaderElection: true, LeaderElectionID: Name, LeaderElectionNamespace: p.LeaderNamespace, RenewDeadline: renewDeadline,
	})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	terms := make(chan context.Context)
	elector, err := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Name: Name, Lock: lock, ReleaseOnCancel: true,
		LeaseDuration: leaseDuration, RenewDeadline: renewDeadline, RetryPeriod: retryPeriod,
		Callbacks: leaderelection.LeaderCallbacks{
			OnStartedLeading: func(term context.Context) {
				select {
				case terms <- term:
				case <-term.Done():
				}
			},
			OnStoppedLeading: func() {},
		},
	})
	if err != nil {
		cancel()
		return err
	}
	released := make(chan struct{})
	go func() {
		defer close(released)
		for ctx.Err() == nil {
			elector.Run(ctx)
		}
	}()
	defer func() { cancel(); <-released }()
	for {
		select {
		case <-ctx.Done():
			return nil
		case term := <-terms:
			if err := p.lead(term); err != nil && term.Err() == nil {
				return err
			}
		}
	}
}

// lead acts until the context ends. Each term starts afresh, since another leader may have acted before it.
func (p *process) lead(ctx context.Context) error {
	r := newReconciler(p.Policy, p.mgr.GetCache(), p.marked, p.live, clock.RealClock{})
	r.contact, r.leases = p.contact, newLeases(ctx, p.live)
	defer r.tracker.forgetAll()
	c, err := controller.NewUnmanaged("podstartup", controller.Options{
		Reconciler:              r,
		Logger:                  log.Log,
		MaxConcurrentReconciles: workers,
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](5*time.Millisecond, maxErrorBackOff),
		SkipNameValidation:      new(true),
	})
	if err != nil {
		return err
	}
	for _, pods := range []cache.Cache{p.mgr.GetCache(), p.marked} {
		err = errors.Join(err, c.Watch(source.Kind[client.Object](pods, &v1.Pod{}, &handler.EnqueueRequestForObject{})))
	}
	if p.Policy.Infers() {
		err = errors.Join(err, c.Watch(source.Kind[client.Object](p.mgr.GetCache(), &v1.Event{}, handler.EnqueueRequestsFromMapFunc(requestsForEvent))))
	}
	if err != nil {
		return err
	}
	return c.Start(ctx)
}
