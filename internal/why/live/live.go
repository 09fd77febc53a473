// Package live reads what a diagnosis needs from a cluster: one paged list, and
// perhaps one watch, for each type. It never writes, and never asks for Secrets.
package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

var (
	podKind    = schema.GroupKind{Kind: "Pod"}
	nodeKind   = schema.GroupKind{Kind: "Node"}
	secretKind = schema.GroupKind{Kind: "Secret"}
)

// Cluster says what to read.
type Cluster struct {
	Client   kubernetes.Interface
	Metadata metadata.Interface
	// Mapper is asked only about owners of other than the built-in kinds.
	Mapper meta.RESTMapper
	// Namespace is empty for all namespaces.
	Namespace string
	// Required are the kinds, pods aside, without which there is no answer.
	Required []schema.GroupKind
}

// State is a cluster at one moment.
type State struct {
	diagnose.Snapshot
	// Lacked names the resources that the user may not list.
	Lacked []string
}

// Read lists everything once.
func (c *Cluster) Read(ctx context.Context) (*State, error) {
	v, err := c.load(ctx)
	if err != nil {
		return nil, err
	}
	return v.state(), nil
}

// view is the resources that have been listed.
type view struct {
	resources []*resource
	// tried also has the kinds that could not be listed.
	tried map[schema.GroupKind]bool
}

func (c *Cluster) load(ctx context.Context) (*view, error) {
	if slices.Contains(c.Required, secretKind) {
		return nil, errors.New("a Secret is not a workload, and kubectl why never reads one")
	}
	core, apps, batch, ns := c.Client.CoreV1(), c.Client.AppsV1(), c.Client.BatchV1(), c.Namespace
	next := []*resource{
		newResource("pods", podKind, core.Pods(ns)),
		newResource("events", schema.GroupKind{Kind: "Event"}, core.Events(ns)),
		newResource("replicasets", schema.GroupKind{Group: "apps", Kind: "ReplicaSet"}, apps.ReplicaSets(ns)),
		newResource("deployments", schema.GroupKind{Group: "apps", Kind: "Deployment"}, apps.Deployments(ns)),
		newResource("statefulsets", schema.GroupKind{Group: "apps", Kind: "StatefulSet"}, apps.StatefulSets(ns)),
		newResource("daemonsets", schema.GroupKind{Group: "apps", Kind: "DaemonSet"}, apps.DaemonSets(ns)),
		newResource("jobs", schema.GroupKind{Group: "batch", Kind: "Job"}, batch.Jobs(ns)),
		newResource("cronjobs", schema.GroupKind{Group: "batch", Kind: "CronJob"}, batch.CronJobs(ns)),
	}
	v := &view{tried: map[schema.GroupKind]bool{secretKind: true}}
	// Owners may have owners of their own, so go on until no new kind turns up.
	for len(next) > 0 {
		if err := c.loadAll(ctx, next); err != nil {
			return nil, err
		}
		for _, r := range next {
			v.resources, v.tried[r.kind] = append(v.resources, r), true
		}
		next = nil
		for _, kind := range slices.Concat(c.Required, v.wanted()) {
			if v.tried[kind] {
				continue
			}
			v.tried[kind] = true
			// An owner of a kind that is gone is still known by its name.
			if r, err := c.resourceFor(kind); err == nil {
				next = append(next, r)
			} else if slices.Contains(c.Required, kind) {
				return nil, err
			}
		}
	}
	return v, nil
}

func (c *Cluster) loadAll(ctx context.Context, resources []*resource) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, r := range resources {
		group.Go(func() error {
			err := r.load(ctx)
			required := r.kind == podKind || slices.Contains(c.Required, r.kind)
			if !required && (apierrors.IsForbidden(err) || apierrors.IsMethodNotSupported(err)) {
				r.denied = err
				return nil
			}
			return err
		})
	}
	return group.Wait()
}

func (c *Cluster) resourceFor(kind schema.GroupKind) (*resource, error) {
	if kind == nodeKind {
		return newResource("nodes", kind, c.Client.CoreV1().Nodes()), nil
	}
	mapping, err := c.Mapper.RESTMapping(kind)
	if err != nil {
		return nil, fmt.Errorf("finding the resource of %s: %w", kind, err)
	}
	namespace := c.Namespace
	if mapping.Scope.Name() == meta.RESTScopeNameRoot {
		namespace = ""
	}
	return newResource(mapping.Resource.GroupResource().String(), kind, c.Metadata.Resource(mapping.Resource).Namespace(namespace)), nil
}

// wanted lists the kinds that the objects call for and that have not been tried.
func (v *view) wanted() []schema.GroupKind {
	var kinds []schema.GroupKind
	want := func(kind schema.GroupKind) {
		if !v.tried[kind] && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	for _, r := range v.resources {
		for _, obj := range r.objects {
			if pod, ok := obj.(*v1.Pod); ok && !isJustBoundOrDeleted(pod) {
				for _, kind := range diagnose.Needs(pod) {
					want(kind)
				}
			}
			if object, ok := obj.(metav1.Object); ok && r.kind != nodeKind {
				if owner, ok := diagnose.Owner(object); ok {
					want(schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind())
				}
			}
		}
	}
	return kinds
}

// isJustBoundOrDeleted keeps the states that every pod passes through from costing a list of all nodes.
func isJustBoundOrDeleted(pod *v1.Pod) bool {
	const usual = 5 * time.Second
	since := cmp.Or(pod.DeletionTimestamp, &pod.CreationTimestamp)
	return pod.Spec.NodeName != "" && time.Since(since.Time) < usual
}

func (v *view) state() *State {
	s := &State{Snapshot: diagnose.Snapshot{Now: time.Now()}}
	for _, r := range v.resources {
		if r.denied != nil {
			s.Lacked = append(s.Lacked, r.name)
		} else {
			s.Complete = append(s.Complete, r.kind)
		}
		for _, obj := range r.objects {
			s.Add(obj)
		}
	}
	slices.Sort(s.Lacked)
	return s
}
