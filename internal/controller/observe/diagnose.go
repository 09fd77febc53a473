package observe

import (
	"cmp"
	"context"
	"errors"
	"math"
	"net/http"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

const (
	// PageSize bounds the objects that one reading holds whole.
	PageSize = 200
	// A reading may hold this much of events, and this much more for each of the subject's pods.
	maxEventBytes, maxEventBytesOfAPod = 2 << 20, 8 << 10
)

var errTooManyEvents = errors.New("its events are too many or too large to read")

func (r *reading) diagnosePage(ctx context.Context) error {
	if len(r.page) == 0 {
		return nil
	}
	defer clear(r.page)
	var pods []runtime.Object
	for pod := range r.page {
		pods = append(pods, pod)
	}
	answers, err := r.diagnose(ctx, diagnose.Query{Kind: podKind, Namespace: r.Key.Namespace, LargestNode: r.policy.Cluster.LargestNode}, pods)
	if err != nil {
		return err
	}
	causes, nodes := copies[plan.Cause]{}, map[string]*plan.Node{}
	for pod, summary := range r.page {
		summary.Cause = causes.of(causeIn(r.policy, answers[pod.Name], pod))
		name := pod.Spec.NodeName
		if summary.Cause == nil || name == "" {
			continue
		}
		if summary.Holds = heldBy(pod); nodes[name] == nil {
			if nodes[name], err = r.stateOfNode(ctx, name); err != nil {
				return err
			}
		}
		if summary.Node = nodes[name]; summary.Cause.Proof == evidence.NewAttempt && r.contact != nil {
			summary.Node.LeaseSince = r.leases.unbrokenSince(name)
		}
	}
	return nil
}

func (r *reading) diagnoseRefusal(ctx context.Context, m *plan.Member) error {
	answers, err := r.diagnose(ctx, diagnose.Query{Kind: policy.JobKind, Namespace: r.Key.Namespace, Name: m.Job.Name}, []runtime.Object{m.Job})
	m.Refusal = causeIn(r.policy, answers[m.Job.Name], nil)
	return err
}

// diagnose answers a query about the objects in hand, by name. No finding that has a cause rests on another pod or workload.
func (r *reading) diagnose(ctx context.Context, query diagnose.Query, inHand []runtime.Object) (map[string]diagnose.Diagnosis, error) {
	state, err := r.cluster.ReadWith(ctx, func(ctx context.Context, need diagnose.Need) ([]runtime.Object, error) {
		switch {
		case need.Optional || need.GroupKind == diagnose.NodeClaimKind:
			// No proof rests on these, nor on what an autoscaler is doing.
			return nil, &meta.NoKindMatchError{GroupKind: need.GroupKind}
		case need.GroupKind == query.Kind:
			return inHand, nil
		case need.GroupKind == podKind || need.Group == "apps" || need.Group == "batch":
			return nil, nil
		case need.GroupKind == eventKind:
			events, err := r.listEvents(ctx, need)
			return r.withRemembered(events, need), err
		case need.GroupKind == nodeKind && need.Name != "":
			return r.node(ctx, need.Name)
		case need.GroupKind == nodeKind:
			return r.nodesOfPage(ctx)
		}
		return r.cluster.List(ctx, need)
	}, query)
	if err != nil {
		return nil, err
	}
	for _, lack := range state.Lacked {
		if !apierrors.IsForbidden(lack.Err) {
			return nil, lack.Err
		}
		r.Forbidden = true
	}
	answers := map[string]diagnose.Diagnosis{}
	for _, d := range state.Index.Select(query) {
		answers[d.Object.Name] = d
	}
	return answers, nil
}

// nodesOfPage stands in for the list of all nodes, which only a pod that has none really needs.
func (r *reading) nodesOfPage(ctx context.Context) (nodes []runtime.Object, err error) {
	for pod := range r.page {
		if pod.Spec.NodeName == "" && r.policy.Infers() {
			maxAge := nodesOfAReading
			if r.policy.Cluster.FixedNodes {
				maxAge = plan.NodesLife
			}
			all, readAt, err := r.allNodes(ctx, maxAge)
			if err != nil {
				return nil, err
			}
			if r.NodesReadAt.IsZero() && r.policy.Cluster.FixedNodes {
				r.NodesReadAt = readAt
			}
			for _, node := range all.nodes.List() {
				nodes = append(nodes, node)
			}
			return nodes, nil
		}
	}
	for pod := range r.page {
		if pod.Spec.NodeName != "" {
			node, err := r.node(ctx, pod.Spec.NodeName)
			if err != nil {
				return nil, err
			}
			nodes = append(nodes, node...)
		}
	}
	return nodes, nil
}

func (r *reading) stateOfNode(ctx context.Context, name string) (*plan.Node, error) {
	state := &plan.Node{Name: name}
	nodes, err := r.node(ctx, name)
	for _, node := range nodes {
		state.HasDeadline = api.HasDeadline(node.(*v1.Node))
		for _, c := range node.(*v1.Node).Status.Conditions {
			if c.Type == v1.NodeReady && c.Status == v1.ConditionTrue {
				// The condition need not say when it turned True.
				state.ReadySince = cmp.Or(c.LastTransitionTime.Time, time.Unix(0, 0))
			}
		}
	}
	return state, err
}

// namespaceEvents has the events of a large subject, which are listed once for all its pages.
type namespaceEvents struct {
	// prefix starts the name of each of the subject's pods.
	prefix string
	byName map[string][]runtime.Object
}

func (r *reading) listEvents(ctx context.Context, need diagnose.Need) (events []runtime.Object, err error) {
	if need.Fields != "" {
		err = r.eachEvent(ctx, need, func(event *v1.Event) { events = append(events, event) })
		return events, err
	}
	if r.events.byName == nil {
		// The API server shortens a long name before it adds a pod's suffix.
		const keptOfAName = 50
		need.About = r.events.prefix[:min(len(r.events.prefix), keptOfAName)]
		byName := map[string][]runtime.Object{}
		if err := r.eachEvent(ctx, need, func(e *v1.Event) { byName[e.InvolvedObject.Name] = append(byName[e.InvolvedObject.Name], e) }); err != nil {
			return nil, err
		}
		r.events.byName = byName
	}
	for pod := range r.page {
		events = append(events, r.events.byName[pod.Name]...)
	}
	return events, nil
}

// withRemembered adds the warnings that the cache has of the page's pods, and the API server has dropped or never got.
func (r *reading) withRemembered(events []runtime.Object, need diagnose.Need) []runtime.Object {
	if r.cache == nil {
		return events
	}
	listed := map[string]bool{}
	for _, event := range events {
		listed[event.(*v1.Event).Name] = true
	}
	selector, _ := fields.ParseSelector(need.Fields) // The diagnosis has built it.
	for pod := range r.page {
		if name, ofOne := selector.RequiresExactMatch("involvedObject.name"); ofOne && name != pod.Name {
			continue
		}
		for _, event := range r.cache.events.about(keyOfPod(pod)) {
			if !listed[event.Name] {
				events = append(events, event)
			}
		}
	}
	return events
}

// eachEvent gives up on events that take more memory than the subject's pods can account for. That spares only this subject.
func (r *reading) eachEvent(ctx context.Context, need diagnose.Need, visit func(*v1.Event)) error {
	left := maxEventBytes
	switch {
	case r.cache == nil:
		// A preview reads one subject at a time, and holds up nobody.
		left = math.MaxInt
	case need.Fields == "":
		left += maxEventBytesOfAPod * len(r.cache.podsOf(r.Key))
	}
	return r.cluster.Each(ctx, need, func(obj runtime.Object) error {
		event := obj.(*v1.Event)
		diagnose.Strip(event)
		if left -= event.Size(); left < 0 {
			return errTooManyEvents
		}
		visit(event)
		return nil
	})
}

// BoundEventLists cuts off a page of events that is too large, before it is held in memory.
func BoundEventLists(next http.RoundTripper) http.RoundTripper { return boundEvents{next} }

type boundEvents struct{ next http.RoundTripper }

func (b boundEvents) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := b.next.RoundTrip(request)
	if err == nil && strings.HasSuffix(request.URL.Path, "/events") && !request.URL.Query().Has("watch") {
		response.Body = http.MaxBytesReader(nil, response.Body, maxEventBytes)
	}
	return response, err
}
