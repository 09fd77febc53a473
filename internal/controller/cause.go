package controller

import (
	"context"
	"fmt"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// cause is why a pod cannot start. Its Reason is empty if the pod has none that a rule could act on.
type cause struct {
	api.Failure
	// inferred means that no kubelet reports it. Since is then zero.
	inferred bool
	evidence diagnose.Evidence
	// node is the pod's, if it has one and that was read. It is empty if it is gone.
	node *v1.Node
	// refusal is the API server's answer, if the pod only stands in for one that its Job cannot create.
	refusal string
}

// hasDeadline reports whether the pod's kubelet reports the cause, and can be asked to confirm it.
func (c cause) hasDeadline() bool { return !c.inferred && c.node != nil && api.HasDeadline(c.node) }

// needsAttempt reports whether only its node's next try can prove the cause.
func (c cause) needsAttempt() bool { return c.node != nil && !c.evidence.InSpec && !c.hasDeadline() }

// proof names the kind that the cause takes.
func (c cause) proof() string {
	switch {
	case c.evidence.InSpec:
		return "Spec"
	case c.node == nil:
		return "OwnRead"
	case c.hasDeadline():
		return "Kubelet"
	}
	return "NewAttempt"
}

// factsOf has those that need no look at the pod's Job.
func (r *reconciler) factsOf(ctx context.Context, pod *v1.Pod) (f facts, err error) {
	f.pod = pod
	if f.cause, err = r.causeOf(ctx, pod); err == nil && f.cause.Reason != "" && r.policy.selectsNamespaces() {
		f.namespace, err = r.namespaceLabels(ctx, pod.Namespace)
	}
	return f, err
}

// namespaceLife is how old a namespace's labels may be when they decide which rule ends a pod.
const namespaceLife = 5 * time.Second

func (r *reconciler) namespaceLabels(ctx context.Context, name string) (labels.Set, error) {
	if set, ok := r.namespaces.Get(name); ok {
		return set.(labels.Set), nil
	}
	var namespace v1.Namespace
	if err := r.live.Get(ctx, client.ObjectKey{Name: name}, &namespace); err != nil {
		return nil, fmt.Errorf("read namespace %q: %w", name, err)
	}
	r.namespaces.Set(name, labels.Set(namespace.Labels), namespaceLife)
	return namespace.Labels, nil
}

// causeOf diagnoses a cached pod. It reads the node only of a pod that seems to be stuck.
func (r *reconciler) causeOf(ctx context.Context, pod *v1.Pod) (cause, error) {
	_, failing := api.Failing(pod)
	if !failing && !r.policy.Infers() {
		return cause{}, nil
	}
	var events []v1.Event
	var err error
	if !failing {
		if events, err = eventsOf(ctx, r.cached, pod); err != nil {
			return cause{}, err
		}
		if c := r.diagnose(pod, events, nil); c.Reason == "" || pod.Spec.NodeName == "" {
			return c, nil
		}
	}
	node, err := r.node(ctx, pod.Spec.NodeName)
	if err != nil {
		return cause{}, err
	}
	if failing && !api.IsReportedBy(node) && r.policy.Infers() {
		// The True is left over from another kubelet, and the cache has kept nothing else of the pod.
		if pod, err = r.livePod(ctx, pod); err != nil {
			return cause{node: node}, ignoreChanged(err)
		}
		if events, err = eventsOf(ctx, r.cached, pod); err != nil {
			return cause{}, err
		}
	}
	return r.diagnose(pod, events, node), nil
}

// diagnoseAfresh reads all that kubectl why would of the pod, the Normal events too, past the caches.
func (r *reconciler) diagnoseAfresh(ctx context.Context, f facts, others ...runtime.Object) (cause, error) {
	pod, err := r.livePod(ctx, f.pod)
	if err != nil {
		return cause{}, err
	}
	events, err := eventsOf(ctx, r.live, pod)
	return r.diagnose(pod, events, f.cause.node, others...), err
}

func (r *reconciler) diagnose(pod *v1.Pod, events []v1.Event, node *v1.Node, others ...runtime.Object) cause {
	c, snapshot := cause{node: node}, diagnose.Snapshot{Now: r.clock.Now(), Objects: others}
	if pod.Status.Phase != v1.PodPending || pod.DeletionTimestamp != nil {
		return c
	}
	if node != nil {
		snapshot.Add(node)
	}
	for i := range events {
		snapshot.Add(&events[i])
	}
	snapshot.Add(pod)
	blocker := diagnose.NewIndex(&snapshot).Select(diagnose.Query{Kind: schema.GroupKind{Kind: "Pod"}, Name: pod.Name})[0].Blocker
	if blocker == nil {
		return c
	}
	evidence := blocker.Evidence
	failure, failing := api.Failing(pod)
	switch {
	case failing && !blocker.Inferred && blocker.Reason == failure.Reason && !failure.Since.IsZero():
		c.Failure, c.evidence = failure, evidence
	case blocker.Inferred && slices.Contains(inferableReasons, blocker.Reason):
		c.Failure, c.evidence, c.inferred = api.Failure{Reason: blocker.Reason, Class: blocker.Class, Message: blocker.Message}, evidence, true
	}
	return c
}

// nodeLife is how long a node is not read again. No proof rests on that alone.
const nodeLife = 30 * time.Second

// node returns one with only a name if it is gone. Nodes are not watched, since most have no stuck pod.
func (r *reconciler) node(ctx context.Context, name string) (*v1.Node, error) {
	if node, ok := r.nodes.Get(name); ok {
		return node.(*v1.Node), nil
	}
	node := &v1.Node{}
	if name != "" {
		if err := r.live.Get(ctx, client.ObjectKey{Name: name}, node); err != nil && !apierrors.IsNotFound(err) {
			return nil, fmt.Errorf("read node %q: %w", name, err)
		}
	}
	node.Name = name
	diagnose.Strip(node)
	r.nodes.Set(name, node, nodeLife)
	return node, nil
}

// livePod returns the whole of a cached pod, or errChanged.
func (r *reconciler) livePod(ctx context.Context, cached *v1.Pod) (*v1.Pod, error) {
	// Listing by name costs the API server what a get does, and needs no further permission.
	var pods v1.PodList
	if err := r.live.List(ctx, &pods, client.InNamespace(cached.Namespace), client.MatchingFields{"metadata.name": cached.Name}); err != nil {
		return nil, fmt.Errorf("read the pod: %w", err)
	}
	if len(pods.Items) != 1 || pods.Items[0].UID != cached.UID || pods.Items[0].ResourceVersion != cached.ResourceVersion {
		return nil, errChanged
	}
	return &pods.Items[0], nil
}
