// Package controller carries out a cluster's policy on pods that cannot start. After a wait,
// and on fresh proof of the cause, it deletes such a pod, fails it, or fails its Job.
package controller

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/util/flowcontrol"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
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

// maxErrorBackOff ends before the wait after an outage does. The library's own is 1000 s.
const maxErrorBackOff = 2 * time.Minute

// Options are the controller's settings.
type Options struct {
	Policy Policy
	// PolicyFile, if set, is where its rules came from. They follow it.
	PolicyFile string
	Scope      Scope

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
	live     client.WithWatch
	areas    areas
	policies *policies
	contact  *contact
	// queue is nil while this process does not lead.
	queue atomic.Pointer[workqueue.TypedRateLimitingInterface[reconcile.Request]]
}

// Run returns when the context ends. It outlasts an API server that is away, at its start too.
func Run(ctx context.Context, config *rest.Config, opts Options) (err error) {
	p := &process{Options: opts, policies: newPolicies(opts.Policy)}
	limited := rest.CopyConfig(config)
	limited.RateLimiter = flowcontrol.NewTokenBucketRateLimiter(float32(opts.QPS), opts.QPS)
	// The manager's own election is not used, since it exits when the lease is lost.
	p.mgr, err = manager.New(limited, manager.Options{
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
	p.contact = &contact{live: p.live, clock: clock.RealClock{}}
	if err := errors.Join(
		p.mgr.AddHealthzCheck("ping", healthz.Ping),
		p.mgr.AddReadyzCheck("pods", p.checkReady),
		p.mgr.Add(p.contact),
		p.addAreas(limited),
		p.start(p.followPolicy),
		p.start(func(ctx context.Context) error {
			// A replica that can list nothing should leave the lease to one that can.
			if err := wait.PollUntilContextCancel(ctx, 100*time.Millisecond, true, func(context.Context) (bool, error) { return p.checkReady(nil) == nil, nil }); err != nil {
				return err
			}
			if !p.LeaderElect {
				return p.lead(ctx)
			}
			return p.leadWhenElected(ctx, config)
		}),
	); err != nil {
		return err
	}
	return p.mgr.Start(ctx)
}

// start runs the function beside the others. Its error, unless that is of the process's end, ends the process.
func (p *process) start(run func(context.Context) error) error {
	return p.mgr.Add(manager.RunnableFunc(func(ctx context.Context) error {
		if err := run(ctx); ctx.Err() == nil {
			return err
		}
		return nil
	}))
}

func (p *process) checkReady(*http.Request) error {
	for _, a := range p.areas {
		if a.hasPods.Load() {
			return nil
		}
	}
	return errors.New("pods are not listed yet")
}

// followPolicy says what each policy lacks to do its work, and has every pod judged by a new one.
func (p *process) followPolicy(ctx context.Context) error {
	stopReview := func() {}
	review := func() {
		policy := p.policies.current.Load()
		startCounters(policy)
		for _, name := range policy.IdleRules(p.Scope) {
			log.FromContext(ctx).Info("A rule is for namespaces that are not watched", "rule", name)
		}
		stopReview()
		var reviewCtx context.Context
		reviewCtx, stopReview = context.WithCancel(ctx)
		go checkAccess(reviewCtx, p.live, policy, p.Scope)
	}
	if review(); p.PolicyFile != "" {
		p.policies.follow(ctx, p.PolicyFile, p.Scope, func() {
			review()
			for _, a := range p.areas {
				p.enqueueAll(a)
			}
		})
	}
	return nil
}

// policyIn leaves out the diagnosis where the warnings are not listed, as for lack of a permission.
func (p *process) policyIn(namespace string) Policy {
	policy := *p.policies.current.Load()
	if policy.Infers() && !p.areas.of(namespace).hasWarnings.Load() {
		policy.Rules = slices.Clone(policy.Rules)
		for i := range policy.Rules {
			policy.Rules[i].Inferred = false
		}
	}
	return policy
}

func (p *process) enqueue(key client.ObjectKey) {
	// A read of a cache that is not full would hold a worker.
	if queue := p.queue.Load(); queue != nil && key.Name != "" && p.areas.of(key.Namespace).hasPods.Load() {
		(*queue).Add(reconcile.Request{NamespacedName: key})
	}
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
	pods := areaReader(func(namespace string) client.Reader { return p.areas.of(namespace).pods })
	marked := areaReader(func(namespace string) client.Reader { return p.areas.of(namespace).marked })
	r := newReconciler(p.Policy, pods, marked, p.live, clock.RealClock{})
	r.policyIn, r.selector, r.contact, r.leases = p.policyIn, p.Scope.Selector, p.contact, newLeases(ctx, p.live)
	leading.Set(1)
	defer leading.Set(0)
	defer r.tracker.forgetAll()
	defer p.queue.Store(nil)
	c, err := controller.NewUnmanaged("podstartup", controller.Options{
		Reconciler:              r,
		Logger:                  log.Log,
		MaxConcurrentReconciles: workers,
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](5*time.Millisecond, maxErrorBackOff),
		NewQueue: func(name string, limiter workqueue.TypedRateLimiter[reconcile.Request]) workqueue.TypedRateLimitingInterface[reconcile.Request] {
			return newFairQueue(name, limiter)
		},
		SkipNameValidation: new(true),
	})
	if err != nil {
		return err
	}
	if err := c.Watch(source.Func(func(_ context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
		p.queue.Store(&queue)
		for _, a := range p.areas {
			p.enqueueAll(a)
		}
		return nil
	})); err != nil {
		return err
	}
	return c.Start(ctx)
}
