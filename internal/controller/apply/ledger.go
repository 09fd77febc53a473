package apply

import (
	"context"
	"encoding/json"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	coordination "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/util/retry"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
)

// spentAnnotation is on the controller's Lease, so that a new leader does not get a new budget.
const spentAnnotation = "podstartup.alpha.kubernetes.io/spent"

// maxStored keeps the annotation small. A budget that is larger guards against little.
const maxStored = 200

// Ledger has the budgets that all subjects share.
type Ledger struct {
	// leases is nil with no leader election. The budget then lasts as long as the process.
	leases coordination.LeaseInterface

	mu        sync.Mutex
	real, dry plan.Budget
	// booked counts the causes that this leader has spent for real, and stored those that the Lease is known to have.
	booked, stored int
}

// OpenLedger starts from what the last leader has spent.
func OpenLedger(ctx context.Context, leases coordination.LeaseInterface) (*Ledger, error) {
	l := &Ledger{leases: leases}
	if leases == nil {
		return l, nil
	}
	// A Lease that cannot be read cannot be renewed either, which ends the term.
	return l, wait.PollUntilContextCancel(ctx, time.Second, true, func(ctx context.Context) (bool, error) {
		lease, err := leases.Get(ctx, Name, metav1.GetOptions{})
		if err == nil {
			// With no annotation, or one that someone has spoilt, nothing is known to be spent.
			_ = json.Unmarshal([]byte(lease.Annotations[spentAnnotation]), &l.real.Spent)
		}
		return err == nil, nil
	})
}

// Plan calls plan.Next and books its step in one go, so that two subjects cannot both take the last turn.
// It returns an error for an action until the Lease has all that is spent.
func (l *Ledger) Plan(ctx context.Context, p *policy.Policy, o *plan.Observation, progress plan.Progress) (plan.Step, plan.Progress, error) {
	if o.IsGlance() {
		step, progress := plan.Next(p, o, progress)
		return step, progress, nil
	}
	l.mu.Lock()
	o.Budget, o.DryBudget = &l.real, &l.dry
	step, progress := plan.Next(p, o, progress)
	if isNew := plan.Note(p.Budget, o, step, progress); isNew && !step.Lead.DryRun {
		l.booked++
	}
	isStored := l.stored == l.booked
	l.mu.Unlock()
	if isStored || step.Kind != plan.End || step.Lead.DryRun || l.leases == nil {
		return step, progress, nil
	}
	return step, progress, retry.RetryOnConflict(retry.DefaultBackoff, func() error { return l.save(ctx) })
}

func (l *Ledger) save(ctx context.Context) error {
	lease, err := l.leases.Get(ctx, Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	l.mu.Lock()
	spent, err := json.Marshal(l.real.Spent[max(0, len(l.real.Spent)-maxStored):])
	booked := l.booked
	l.mu.Unlock()
	if err != nil {
		return err
	}
	if lease.Annotations[spentAnnotation] != string(spent) {
		metav1.SetMetaDataAnnotation(&lease.ObjectMeta, spentAnnotation, string(spent))
		if _, err := l.leases.Update(ctx, lease, metav1.UpdateOptions{}); err != nil {
			return err
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.stored = max(l.stored, booked)
	return nil
}
