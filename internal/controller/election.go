package controller

import (
	"context"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	electionlock "sigs.k8s.io/controller-runtime/pkg/leaderelection"
	"sigs.k8s.io/controller-runtime/pkg/recorder"
)

// leadWhenElected stands in for the manager's own election, which exits when the lease is lost.
func (p *process) leadWhenElected(ctx context.Context, config *rest.Config, events recorder.Provider) error {
	// A slow API server should not cost the lease, and a late takeover only lengthens a wait.
	const leaseDuration, renewDeadline, retryPeriod = 60 * time.Second, 45 * time.Second, 5 * time.Second
	lock, err := electionlock.NewResourceLock(rest.CopyConfig(config), events, electionlock.Options{
		LeaderElection: true, LeaderElectionID: Name, LeaderElectionNamespace: p.LeaderNamespace, RenewDeadline: renewDeadline,
	})
	if err != nil {
		return err
	}
	// The lease is given up only after the term has ended, so that the next leader finds all that this one has saved.
	election, cancel := context.WithCancel(context.WithoutCancel(ctx))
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
		for election.Err() == nil {
			elector.Run(election)
		}
	}()
	defer func() { cancel(); <-released }()
	for {
		select {
		case <-ctx.Done():
			return nil
		case term := <-terms:
			// The lock knows the namespace, if that is the controller's own.
			if err := p.serveTerm(ctx, term, lock.(*resourcelock.LeaseLock).LeaseMeta.Namespace); err != nil {
				return err
			}
		}
	}
}

// serveTerm leads until the term is over or the process is told to stop. Neither of those is an error.
func (p *process) serveTerm(lifetime, term context.Context, home string) error {
	term, cancel := context.WithCancel(term)
	defer cancel()
	defer context.AfterFunc(lifetime, cancel)()
	if err := p.lead(term, home); term.Err() == nil {
		return err
	}
	return nil
}
