package controller

import (
	"cmp"
	"context"
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
)

// Plan is what a controller that started now would do about one stuck pod.
type Plan struct {
	// Pod is job/NAME for a Job whose pods are refused.
	Namespace, Pod string
	Reason         api.Reason
	// Rule is empty if none applies.
	Rule   string
	Action Action
	DryRun bool
	// Because is why the action is not the rule's own.
	Because string
	// Due is when the wait ends. It is zero for Keep.
	Due time.Time
}

// Preview only reads. It proves no cause and looks at no Job's other pods, so the controller may yet spare a pod.
func Preview(ctx context.Context, config *rest.Config, opts Options) ([]Plan, error) {
	config = rest.CopyConfig(config)
	config.QPS, config.Burst = float32(opts.QPS), opts.QPS
	mapper, _ := knownKinds(nil, nil)
	live, err := client.New(config, client.Options{Mapper: mapper})
	if err != nil {
		return nil, err
	}
	r := newReconciler(opts.Policy, live, live, live, clock.RealClock{})
	r.selector = opts.Scope.Selector
	var plans []Plan
	for _, namespace := range opts.Scope.watched() {
		if err := r.eachStuck(ctx, opts.Scope, namespace, func(f facts) { plans = append(plans, r.plan(f)) }); err != nil {
			return nil, err
		}
	}
	return plans, nil
}

func (r *reconciler) plan(f facts) Plan {
	d := r.policy.decide(f)
	plan := Plan{Namespace: f.pod.Namespace, Pod: f.pod.Name, Reason: f.cause.Reason, Rule: d.rule, Action: d.action, DryRun: d.dryRun, Because: cmp.Or(string(d.spared), string(d.instead))}
	if d.action != Keep {
		plan.Due = graceStart(f.pod, f.cause, r.clock.Now()).Add(d.wait)
	}
	return plan
}

// eachStuck visits the pods that have a cause, and then the stand-ins.
func (r *reconciler) eachStuck(ctx context.Context, scope Scope, namespace string, visit func(facts)) error {
	pending := client.MatchingFieldsSelector{Selector: scope.fields(fields.OneTermEqualSelector(phaseField, string(v1.PodPending)))}
	err := r.eachPod(ctx, namespace, labels.NewSelector().Add(requirements(scope.Selector)...), func(pod *v1.Pod) error {
		f, err := r.factsOf(ctx, pod)
		if err != nil || f.cause.Reason == "" {
			return err
		}
		if f.job, err = r.readJob(ctx, pod); err == nil {
			visit(f)
		}
		return err
	}, pending)
	if err != nil || !r.policy.Infers() {
		return err
	}
	var events v1.EventList
	if err := r.live.List(ctx, &events, client.InNamespace(namespace), client.MatchingFieldsSelector{Selector: scope.fields(refusals.AsSelector())}); err != nil {
		return fmt.Errorf("list the refusals of Jobs' pods: %w", err)
	}
	seen := map[client.ObjectKey]bool{}
	for i := range events.Items {
		if key := keyOf(&events.Items[i]); !seen[key] {
			f, err := r.refusedFacts(ctx, key)
			if err != nil {
				return err
			}
			if seen[key] = true; f.cause.Reason != "" {
				visit(f)
			}
		}
	}
	return nil
}
