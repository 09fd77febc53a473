package controller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/client-go/rest"

	"github.com/podstartup/podstartup/internal/controller/observe"
	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/internal/lookup"
	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/pkg/api"
)

// Outlook is what a controller that started now would do about one stuck subject, if nothing changed.
type Outlook struct {
	// Pod is the one that leads. It is job/NAME for a Job whose pods are refused.
	Namespace, Pod string
	Reason         api.Reason
	policy.Decision
	// Because is why the action is not the rule's own, or has to wait for its turn.
	Because string
	// Due is when the wait ends. It is zero for Keep.
	Due time.Time
}

// Preview plans each subject's steps as the controller does, and takes none. A subject that cannot be read is an error, and hides no other.
func Preview(ctx context.Context, config *rest.Config, opts Options) ([]Outlook, error) {
	clients, err := connect(ctx, config, opts.QPS)
	if err != nil {
		return nil, err
	}
	return preview(ctx, clients.cluster, &opts.Policy)
}

func preview(ctx context.Context, cluster *lookup.Cluster, p *policy.Policy) (all []Outlook, unread error) {
	observer, keys := observe.New(ctx, cluster, nil, nil), map[plan.Key]bool{}
	if err := observer.Subjects(ctx, p, func(key plan.Key) { keys[key] = true }); err != nil {
		return nil, err
	}
	var budget, dryBudget plan.Budget
	for _, key := range slices.SortedFunc(maps.Keys(keys), plan.Key.Compare) {
		o, err := observer.Read(ctx, p, key)
		if err != nil {
			unread = errors.Join(unread, fmt.Errorf("%s %s/%s: %s", key.Kind, key.Namespace, key.Name, text.Message(err.Error(), "")))
			continue
		}
		o.Budget, o.DryBudget = &budget, &dryBudget
		step := plan.Foresee(p, o)
		if step.Lead == nil {
			continue
		}
		lead := step.Lead
		outlook := Outlook{Namespace: key.Namespace, Reason: lead.Evidence.Cause.Reason, Decision: lead.Decision, Due: step.Warning.Due}
		if outlook.Because = cmp.Or(string(step.Because), string(lead.Instead)); outlook.Due.IsZero() {
			outlook.Action = policy.Keep
		}
		if lead.Pod != nil {
			outlook.Pod = lead.Pod.Name
		} else {
			outlook.Pod = "job/" + lead.Member.Job.Name
		}
		all = append(all, outlook)
	}
	return all, unread
}
