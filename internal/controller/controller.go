// Package controller is the process that carries out a cluster's policy on Jobs whose pods cannot start.
// For each subject it has observe read, plan decide, and apply write.
package controller

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	coordination "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/util/flowcontrol"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/podstartup/podstartup/internal/controller/apply"
	"github.com/podstartup/podstartup/internal/controller/history"
	"github.com/podstartup/podstartup/internal/controller/observe"
	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/internal/lookup"
)

// Name is the controller's name in events, and the name of its lease.
const Name = apply.Name

// maxErrorBackOff ends before the wait after an outage does. The library's own is 1000 s.
const maxErrorBackOff = 2 * time.Minute

// Options are the controller's settings.
type Options struct {
	Policy policy.Policy
	// PolicyFile, if set, is where its rules came from. They follow it.
	PolicyFile string

	MetricsAddress, HealthAddress string
	LeaderElect                   bool
	// LeaderNamespace holds the lease. If it is empty, the controller's own does.
	LeaderNamespace string
	// HistoryNamespace holds the history. If it is empty, the lease's does, and with no lease the history is only in memory.
	HistoryNamespace string
	// QPS limits all requests but watches and the lease's.
	QPS int
}

// clients differ in whether they wait for the rate limit.
type clients struct {
	limited, prompt kubernetes.Interface
	cluster         *lookup.Cluster
}

// borrowing lets a request go at once, and makes later ones wait in its place.
type borrowing struct {
	flowcontrol.RateLimiter
	lifetime context.Context
}

func (b borrowing) Wait(context.Context) error {
	go func() { _ = b.RateLimiter.Wait(b.lifetime) }() // It fails only when the process ends.
	return nil
}

func connect(ctx context.Context, config *rest.Config, qps int) (c clients, _ error) {
	prompt := rest.CopyConfig(config)
	// A webhook's warning is a tenant's text.
	prompt.ContentType, prompt.WarningHandler = runtime.ContentTypeProtobuf, rest.NoWarnings{}
	limited := rest.CopyConfig(prompt)
	limited.RateLimiter = flowcontrol.NewTokenBucketRateLimiter(float32(qps), qps)
	prompt.RateLimiter = borrowing{limited.RateLimiter, ctx}
	limited.Wrap(observe.BoundEventLists)
	httpClient, err := rest.HTTPClientFor(limited)
	if err != nil {
		return c, err
	}
	c.cluster = &lookup.Cluster{PageSize: observe.PageSize, GetByName: true}
	var errs [4]error
	c.prompt, errs[0] = kubernetes.NewForConfig(prompt)
	c.limited, errs[1] = kubernetes.NewForConfigAndClient(limited, httpClient)
	c.cluster.Dynamic, errs[2] = dynamic.NewForConfigAndClient(limited, httpClient)
	c.cluster.Mapper, errs[3] = apiutil.NewDynamicRESTMapper(limited, httpClient)
	c.cluster.Client = c.limited
	return c, errors.Join(errs[:]...)
}

type queue = workqueue.TypedRateLimitingInterface[plan.Key]

// process is what lasts from one term as the leader to the next.
type process struct {
	Options
	clients
	cache   *observe.Cache
	contact *observe.Contact
	policy  atomic.Pointer[policy.Policy]
	// queue is nil while this process does not lead.
	queue atomic.Pointer[queue]
}

// Run returns when the context ends. It outlasts an API server that is away, at its start too.
func Run(ctx context.Context, config *rest.Config, opts Options) error {
	clients, err := connect(ctx, config, opts.QPS)
	if err != nil {
		return err
	}
	mgr, err := manager.New(config, manager.Options{Metrics: metricsserver.Options{BindAddress: opts.MetricsAddress}, HealthProbeBindAddress: opts.HealthAddress})
	if err != nil {
		return err
	}
	p := newProcess(clients, opts)
	run := manager.RunnableFunc(func(ctx context.Context) error {
		p.start(ctx)
		// A replica that can list nothing should leave the lease to one that can.
		err := wait.PollUntilContextCancel(ctx, 100*time.Millisecond, true, func(context.Context) (bool, error) { return p.cache.HasPods(), nil })
		if err == nil && p.LeaderElect {
			err = p.leadWhenElected(ctx, config, mgr)
		} else if err == nil {
			err = p.lead(ctx, "")
		}
		if ctx.Err() == nil {
			return err
		}
		return nil
	})
	if err := errors.Join(mgr.AddHealthzCheck("ping", healthz.Ping), mgr.AddReadyzCheck("pods", p.checkReady), mgr.Add(run)); err != nil {
		return err
	}
	return mgr.Start(ctx)
}

func newProcess(c clients, opts Options) *process {
	p := &process{Options: opts, clients: c, contact: &observe.Contact{Client: c.prompt}}
	p.cache = observe.NewCache(c.limited, &p.Policy, func(key plan.Key) {
		if queue := p.queue.Load(); queue != nil {
			(*queue).Add(key)
		}
	})
	return p
}

// start fills the caches and follows the policy. A standby does that too.
func (p *process) start(ctx context.Context) {
	p.contact.Start(ctx)
	p.cache.Start(ctx)
	watchEvents, stopReview := sync.OnceFunc(func() { p.cache.WatchEvents(ctx) }), func() {}
	takeUp := func(next *policy.Policy) {
		p.policy.Store(next)
		p.cache.TouchAll()
		if next.Refused {
			apply.PolicyRefused.Set(1)
			return
		}
		apply.PolicyRefused.Set(0)
		apply.StartCounters(next)
		for _, note := range next.Notes() {
			log.FromContext(ctx).Info("The policy does less than it seems to", "note", note)
		}
		if next.Infers() {
			watchEvents()
		}
		stopReview()
		var review context.Context
		review, stopReview = context.WithCancel(ctx)
		go apply.CheckAccess(review, p.limited, next)
	}
	if takeUp(&p.Policy); p.PolicyFile != "" {
		go followFile(ctx, p.PolicyFile, p.Policy, takeUp)
	}
}

func (p *process) checkReady(*http.Request) error {
	if !p.cache.HasPods() {
		return errors.New("pods are not listed yet")
	}
	return nil
}

// lead acts until the context ends. Each term starts afresh, since another leader may have acted before it.
// home is the namespace of the lease, or empty if there is no election.
func (p *process) lead(ctx context.Context, home string) error {
	var leases coordination.LeaseInterface
	if home != "" {
		leases = p.limited.CoordinationV1().Leases(home)
	}
	ledger, err := apply.OpenLedger(ctx, leases)
	if err != nil {
		return err
	}
	keeper := &keeper{tracker: history.NewTracker(time.Now()), cache: p.cache, store: apply.HistoryStore{Client: p.prompt, Namespace: cmp.Or(p.HistoryNamespace, home)}}
	if keeper.store.Namespace == "" {
		log.FromContext(ctx).Info("There will be no report, since neither --leader-elect nor --history-namespace says where to save the history")
	}
	followed := keeper.load(ctx)
	observer := observe.New(ctx, p.cluster, p.cache, p.contact)
	r := &reconciler{
		policy: p.policy.Load, observer: observer, applier: apply.New(p.limited, p.prompt, observer.NewRequestID), ledger: ledger, history: keeper.tracker,
	}
	apply.Leading.Set(1)
	defer apply.Leading.Set(0)
	defer r.close()
	defer p.queue.Store(nil)
	c, err := controller.NewTypedUnmanaged("podstartup", controller.TypedOptions[plan.Key]{
		Reconciler:              r,
		Logger:                  log.FromContext(ctx),
		MaxConcurrentReconciles: workers,
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[plan.Key](5*time.Millisecond, maxErrorBackOff),
		NewQueue: func(name string, limiter workqueue.TypedRateLimiter[plan.Key]) queue {
			return newFairQueue(name, limiter)
		},
		SkipNameValidation: new(true),
	})
	if err != nil {
		return err
	}
	if err := c.Watch(source.TypedFunc[plan.Key](func(_ context.Context, q queue) error {
		p.queue.Store(&q)
		p.cache.TouchAll()
		p.cache.Touch(followed)
		return nil
	})); err != nil {
		return err
	}
	return keeper.runDuring(ctx, c.Start)
}
