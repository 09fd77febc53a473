package startup //series:ours

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

const (
	confirmTimeout = 5 * time.Second
	// outageGrace is the time for a fix that could not be made while the API server was away.
	outageGrace = 30 * time.Second
	// maxLiveReferences bounds the requests for a pod whose objects have all come
	// while its watches lag. Those will catch up, and show what is left.
	maxLiveReferences = 3
	// freshFor is how long a failed attempt counts as just seen.
	freshFor = 2 * time.Second
)

type answer int

const (
	unknown answer = iota
	holds
	mended
	// untried means that only an attempt can tell.
	untried
)

// confirmation is one try at seeing a fault afresh.
type confirmation struct {
	// fault is the one that holds.
	fault   cause.Fault
	mended  []cause.Fault
	untried []cause.Site
	// live is the pod as the API server had it.
	live *v1.Pod
}

// confirm looks at the faults in order, past every cache, until one holds. After
// an outage the kubelet's watches can lag by minutes, and failing a pod cannot be undone.
func (t *Tracker) confirm(ctx context.Context, p *podState, pod *v1.Pod, f facts) (result confirmation, _ error) {
	if t.opts.Core == nil {
		return result, errNoClient
	}
	ctx, cancel := context.WithTimeout(ctx, confirmTimeout)
	defer cancel()
	live, err := t.opts.Core.Pods(pod.Namespace).Get(ctx, pod.Name, metav1.GetOptions{})
	o, now := &p.overdue, t.opts.Clock.Now()
	if o.away && err == nil {
		o.back = now
	}
	if o.away = err != nil; o.away {
		return result, fmt.Errorf("reading the pod: %w", err)
	}
	if live.UID != pod.UID || live.DeletionTimestamp != nil || !sameDemands(live, pod) {
		return result, errors.New("the pod has changed")
	}
	c := confirmer{Tracker: t, state: p, pod: pod, live: live, facts: f, due: o.due, objects: map[cause.Object]cause.Content{}}
	for _, g := range f.faults {
		if g.Evidence() != cause.InSpec && now.Before(o.back.Add(t.deadlines.outageGrace)) {
			continue
		}
		// The controller has waited for that reason only. Another may have a longer wait, or none.
		if o.request.Step != "" && g.Reason != o.request.Reason {
			continue
		}
		switch c.check(ctx, g) {
		case holds:
			result.fault, result.live = g, live
			return result, nil
		case mended:
			result.mended = append(result.mended, g)
		case untried:
			result.untried = append(result.untried, g.Site)
		}
	}
	return result, errors.New("none of them was seen afresh")
}

type confirmer struct {
	*Tracker
	state     *podState
	pod, live *v1.Pod
	facts     facts
	due       time.Time
	// objects holds what the API server showed, and requests counts the tries.
	objects  map[cause.Object]cause.Content
	requests int
}

func (c *confirmer) check(ctx context.Context, f cause.Fault) answer {
	if f.IsOutdated(c.live) {
		return mended
	}
	switch f.Evidence() {
	case cause.InSpec:
		return holds
	case cause.InObject:
		if _, read := c.objects[f.Object]; !read && c.requests >= maxLiveReferences {
			return unknown
		}
		content, err := c.readLive(ctx, f.Object)
		if err != nil {
			return unknown
		}
		return holdsIf(content.Proves(f))
	case cause.InEnvironment:
		if !c.environmentIsCurrent(ctx, f) {
			return unknown
		}
	}
	if f.Reason == api.ReasonRuntimeHandlerNotFound && !c.handlerIsCurrent(ctx, f) {
		return unknown
	}

	if !needsAttempt(c.pod, c.facts, f) {
		if result, err := c.probe(ctx, c.state, c.pod, f); err == nil {
			s := c.facts.sites[f.Site]
			s.settle(f, result)
			// A vanished image leaves the fault standing, but does not show it.
			if f.Evidence() != cause.InImage || result.image != "" {
				return holdsIf(s.fault == f)
			}
		}
	}
	if f.Evidence() == cause.InAPI {
		// An attempt may have read a cache.
		return unknown
	}
	if isFresh(c.facts, f, c.due, c.opts.Clock.Now()) && f.Evidence() != cause.OnHostPath {
		return holds
	}
	return untried
}

func holdsIf(wrong bool) answer {
	if wrong {
		return holds
	}
	return mended
}

// needsAttempt reports whether no look at the node can show that the fault still holds.
func needsAttempt(pod *v1.Pod, f facts, g cause.Fault) bool {
	switch g.Evidence() {
	case cause.InImage:
		// The registry may have a new image under the same name.
		return g.Site.PullPolicy(pod) == v1.PullAlways
	case cause.ImageAbsence:
		// The image is there, and the pod's credentials decide.
		return f.sites[g.Site].image != ""
	}
	return onlyAttemptsShow(g)
}

// isFresh reports whether a step has failed with the fault just now, and since the pod fell due.
func isFresh(f facts, g cause.Fault, due, now time.Time) bool {
	s := f.sites[g.Site]
	return s.fault == g && s.claimed == cause.Fault{} && !s.failedAt.Before(due) && now.Sub(s.failedAt) <= freshFor
}

// environmentIsCurrent reports whether the kubelet's copies of all that a subPathExpr depends on are the API server's.
func (c *confirmer) environmentIsCurrent(ctx context.Context, f cause.Fault) bool {
	if !maps.Equal(c.live.Labels, c.pod.Labels) || !maps.Equal(usersAnnotations(c.live), usersAnnotations(c.pod)) {
		return false
	}
	for _, object := range cause.SubPathInputs(c.pod, f) {
		cached, errCached := within(ctx, c.state, object, func(context.Context) (cause.Content, error) { return object.Read(c.opts.Kubelet, c.pod.Namespace) })
		live, errLive := c.readLive(ctx, object)
		if errCached != nil || errLive != nil || cached.Version != live.Version {
			return false
		}
	}
	return true
}

// usersAnnotations leaves out those that the kubelet adds to its own copy of a pod.
func usersAnnotations(pod *v1.Pod) map[string]string {
	annotations := maps.Clone(pod.Annotations)
	maps.DeleteFunc(annotations, func(key, _ string) bool { return strings.HasPrefix(key, "kubernetes.io/config.") })
	return annotations
}

// handlerIsCurrent guards against a RuntimeClass that was made again with another handler.
func (c *confirmer) handlerIsCurrent(ctx context.Context, f cause.Fault) bool {
	if c.opts.RuntimeClasses == nil {
		return true
	}
	class, err := c.opts.RuntimeClasses.Get(ctx, f.Name, metav1.GetOptions{})
	return err == nil && class.Handler == f.Value
}

func (c *confirmer) readLive(ctx context.Context, object cause.Object) (cause.Content, error) {
	if content, read := c.objects[object]; read {
		return content, nil
	}
	c.requests++
	content, err := object.Read(liveObjects{ctx, c.opts.Core}, c.pod.Namespace)
	if err == nil {
		c.objects[object] = content
	}
	return content, err
}

// liveObjects implements cause.Objects, for one confirmation.
type liveObjects struct {
	ctx    context.Context
	client corev1client.CoreV1Interface
}

func (l liveObjects) GetSecret(namespace, name string) (*v1.Secret, error) {
	return l.client.Secrets(namespace).Get(l.ctx, name, metav1.GetOptions{})
}

func (l liveObjects) GetConfigMap(namespace, name string) (*v1.ConfigMap, error) {
	return l.client.ConfigMaps(namespace).Get(l.ctx, name, metav1.GetOptions{})
}
