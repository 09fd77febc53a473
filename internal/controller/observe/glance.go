package observe

import (
	"context"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// Glance is what the caches show of a subject.
type Glance struct {
	*plan.Observation
	// Recheck, unless 0, is when to glance again, since the answer rests on something that is not watched.
	Recheck time.Duration
	// Unheeded are the pods that ask for a deadline on a node that has none.
	Unheeded []*v1.Pod
}

// glanced is the cause of one pod, and all that it was worked out from.
type glanced struct {
	policy *policy.Policy
	pod    *v1.Pod
	events []*v1.Event
	cause  *plan.Cause
	holds  plan.Resources
	// recheck, unless 0, is when to glance again, since nodes have had a say and are not watched.
	recheck time.Duration
}

// Glance makes requests only for the node and the namespace of a pod that seems stuck, and subjects share those.
func (o *Observer) Glance(ctx context.Context, p *policy.Policy, key plan.Key) (g Glance, err error) {
	member := &plan.Member{}
	g.Observation = &plan.Observation{Key: key, Members: []*plan.Member{member}}
	if refusals := o.cache.events.about(key); key.Kind == policy.JobKind.Kind && len(refusals) > 0 {
		member.Refusal = causeOfRefusal(p, refusals[0])
	}
	anyCause, causes := member.Refusal != nil, copies[plan.Cause]{}
	for _, pod := range o.cache.podsOf(key) {
		seen, err := o.glanceAt(ctx, p, pod)
		if err != nil {
			return g, err
		}
		seen.cause = causes.of(seen.cause)
		summary := o.summaryOf(pod)
		summary.Cause, summary.Holds, anyCause = seen.cause, seen.holds, anyCause || seen.cause != nil
		member.Pods = append(member.Pods, summary)
		g.recheckWithin(seen.recheck)
		if err := o.checkDeadline(ctx, pod, &g); err != nil {
			return g, err
		}
	}
	if anyCause && p.SelectsNamespaces() {
		g.recheckWithin(sharedLife)
		if g.NamespaceLabels, err = o.namespaceLabels(ctx, key.Namespace, false); err != nil {
			return g, err
		}
	}
	if err = o.addRegistries(ctx, p, g.Observation); g.Pulls != nil {
		g.recheckWithin(sharedLife)
	}
	g.Now = time.Now()
	return g, err
}

func (g *Glance) recheckWithin(d time.Duration) {
	if d > 0 && (g.Recheck == 0 || d < g.Recheck) {
		g.Recheck = d
	}
}

// glanceAt diagnoses a pod again only if it has changed, since one change brings all its Job's pods here.
func (o *Observer) glanceAt(ctx context.Context, p *policy.Policy, pod *v1.Pod) (*glanced, error) {
	events := o.cache.events.about(keyOfPod(pod))
	if last, ok := o.glanced.Get(pod.UID); ok {
		if last := last.(*glanced); last.policy == p && last.pod == pod && slices.Equal(last.events, events) {
			return last, nil
		}
	}
	query := diagnose.Query{Kind: podKind, Name: pod.Name, LargestNode: p.Cluster.LargestNode}
	index := indexOfAll(pod, events)
	g := &glanced{policy: p, pod: pod, events: events, cause: causeIn(p, index.Select(query)[0], pod)}
	switch onNode := pod.Spec.NodeName != ""; {
	case onNode && g.cause != nil:
		node, err := o.node(ctx, pod.Spec.NodeName)
		if err != nil {
			return nil, err
		}
		// A node that rules the cause out may get a kubelet that does not.
		if g.cause = causeIn(p, indexOfAll(pod, events, node...).Select(query)[0], pod); g.cause == nil {
			g.recheck = sharedLife
		}
	case !onNode && (p.Cluster.FixedNodes || isAboveLargestNode(g.cause)) && slices.Contains(index.Needs(query), diagnose.Need{GroupKind: nodeKind}):
		all, _, err := o.allNodes(ctx, nodesOfAGlance)
		if err != nil {
			return nil, err
		}
		g.cause, g.recheck = causeIn(p, index.WithNodes(all.nodes).Select(query)[0], pod), nodesOfAGlance
	}
	if g.cause != nil {
		g.holds = heldBy(pod)
	}
	o.glanced.Set(pod.UID, g, sharedLife)
	return g, nil
}

func isAboveLargestNode(cause *plan.Cause) bool {
	return cause != nil && cause.Premise == evidence.LargestNode
}

func indexOfAll(obj runtime.Object, events []*v1.Event, nodes ...runtime.Object) *diagnose.Index {
	snapshot := diagnose.Snapshot{Now: time.Now(), Objects: append(slices.Clip(nodes), obj)}
	for _, event := range events {
		snapshot.Add(event)
	}
	return diagnose.NewIndex(&snapshot)
}

// causeOfRefusal diagnoses a Job of which only the event is known. So the many that queue for a full quota cost no request.
func causeOfRefusal(p *policy.Policy, event *v1.Event) *plan.Cause {
	about := event.InvolvedObject
	job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Namespace: about.Namespace, Name: about.Name, UID: about.UID}}
	return causeIn(p, indexOfAll(job, []*v1.Event{event}).Select(diagnose.Query{Kind: policy.JobKind, Name: job.Name})[0], nil)
}

// checkDeadline is for a pod whose deadlines no kubelet reads.
func (o *Observer) checkDeadline(ctx context.Context, pod *v1.Pod, g *Glance) error {
	// Most pods have started by then, and lose nothing.
	const young = 10 * time.Second
	if len(api.DeadlinesIn(pod.Annotations)) == 0 || pod.Spec.NodeName == "" {
		return nil
	}
	if time.Since(pod.CreationTimestamp.Time) < young {
		g.recheckWithin(young)
		return nil
	}
	node, err := o.node(ctx, pod.Spec.NodeName)
	if len(node) > 0 && !api.HasDeadline(node[0].(*v1.Node)) {
		g.Unheeded = append(g.Unheeded, pod)
	}
	return err
}
