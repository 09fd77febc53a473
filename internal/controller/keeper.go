package controller

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/internal/controller/apply"
	"github.com/podstartup/podstartup/internal/controller/history"
	"github.com/podstartup/podstartup/internal/controller/observe"
	"github.com/podstartup/podstartup/internal/controller/plan"
)

const (
	// refreshPeriod is how often the metrics are brought up to date, and how soon a new outcome is saved.
	refreshPeriod = 10 * time.Second
	// savePeriod is how often the history is saved if only time has passed.
	savePeriod = time.Minute
	// savedBytesPerSecond spaces the saves of a large history, since etcd keeps each version for some minutes.
	savedBytesPerSecond = 8 << 10
	// storeTimeout ends the last save of a term before another replica can take the lease.
	storeTimeout = 10 * time.Second
)

// keeper saves the history during one term as the leader, and feeds the metrics from it. No failure of it holds up an action.
type keeper struct {
	tracker *history.Tracker
	cache   *observe.Cache
	// store has no namespace if the history is kept only in memory.
	store apply.HistoryStore

	// loaded means that the stored history has been read. Until then nothing is saved, so that none is overwritten.
	loaded bool
	// unsaved means that an outcome, or the list of Pending Jobs, has changed since savedAt.
	unsaved   bool
	savedAt   time.Time
	savedSize int
	pending   []history.Pending
	// lastFailure keeps the same error from being logged at each try.
	lastFailure string
}

// load returns the Jobs that the last leader was following.
func (k *keeper) load(ctx context.Context) []plan.Key {
	if k.loaded || k.store.Namespace == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	stored, err := k.store.Load(ctx)
	k.noteFailure(ctx, err)
	if k.loaded = err == nil; stored == nil {
		return nil
	}
	return k.tracker.Restore(stored, time.Now())
}

// runDuring keeps the history while the workers run, and saves it once more when they have stopped.
func (k *keeper) runDuring(ctx context.Context, workers func(context.Context) error) error {
	var running sync.WaitGroup
	ctx, stop := context.WithCancel(ctx)
	running.Go(func() { k.run(ctx) })
	err := workers(ctx)
	stop()
	running.Wait()
	k.save(context.WithoutCancel(ctx), k.snapshot())
	apply.Reported.Store(nil)
	apply.HistoryUnsaved.Set(0)
	return err
}

func (k *keeper) run(ctx context.Context) {
	ticker := time.NewTicker(refreshPeriod)
	defer ticker.Stop()
	for {
		record := k.snapshot()
		apply.Reported.Store(record.Report(time.Time{}))
		age := time.Since(k.savedAt)
		if (k.unsaved || age >= savePeriod) && age >= time.Duration(k.savedSize/savedBytesPerSecond)*time.Second {
			k.save(ctx, record)
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			k.cache.Touch(k.load(ctx))
		}
	}
}

func (k *keeper) snapshot() *history.Record {
	record, changed := k.tracker.Snapshot(time.Now())
	record.ListPending(k.cache.PendingJobs(), k.cache.DescribePending)
	// A message may count the kubelet's attempts, which is not worth a write.
	isSame := func(a, b history.Pending) bool {
		return a.Namespace == b.Namespace && a.Name == b.Name && a.Because == b.Because
	}
	k.unsaved = k.unsaved || changed || !slices.EqualFunc(k.pending, record.Pending, isSame)
	k.pending = record.Pending
	return record
}

func (k *keeper) save(ctx context.Context, record *history.Record) {
	if !k.loaded {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	size, err := k.store.Save(ctx, record)
	if k.noteFailure(ctx, err); err == nil {
		k.unsaved, k.savedAt, k.savedSize = false, time.Now(), size
	}
}

func (k *keeper) noteFailure(ctx context.Context, err error) {
	if err == nil {
		k.lastFailure = ""
		apply.HistoryUnsaved.Set(0)
		return
	}
	// The term is ending, and its last save is still to come.
	if errors.Is(err, context.Canceled) {
		return
	}
	if apply.HistoryUnsaved.Set(1); err.Error() != k.lastFailure {
		k.lastFailure = err.Error()
		log.FromContext(ctx).Error(err, "The history is only in memory for now, so the report is out of date")
	}
}

// LoadHistory reads what the controller in that namespace has saved. It returns nil if there is nothing.
func LoadHistory(ctx context.Context, config *rest.Config, namespace string) (*history.Record, error) {
	clients, err := connect(ctx, config, 1)
	if err != nil {
		return nil, err
	}
	return apply.HistoryStore{Client: clients.limited, Namespace: namespace}.Load(ctx)
}
