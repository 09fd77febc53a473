// Package lookup fetches the lists that a diagnosis asks for, until it asks for no more. kubectl why and the
// controller both use it, so they cannot disagree. It never writes, and never asks for Secrets.
package lookup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// Cluster is where to read.
type Cluster struct {
	Client kubernetes.Interface
	// Dynamic and Mapper are used only for kinds that have no typed client here.
	Dynamic dynamic.Interface
	Mapper  meta.RESTMapper
	// PageSize, if set, is the most objects in one response.
	PageSize int64
	// GetByName reads a named object with get, for a caller that may not list. Watch does not work with it.
	GetByName bool
}

// Lister returns the objects of one list, as [diagnose.Strip] leaves them. Several lists are asked for at once.
type Lister func(context.Context, diagnose.Need) ([]runtime.Object, error)

// State is what the answers to some queries need of a cluster, at one moment.
type State struct {
	diagnose.Snapshot
	Index *diagnose.Index
	// Lacked is sorted by resource.
	Lacked []Lack
}

// Lack is a resource that could not be read, and why.
type Lack struct {
	Kind     schema.GroupKind
	Resource string
	Err      error
}

// Read lists what the queries need, once.
func (c *Cluster) Read(ctx context.Context, queries ...diagnose.Query) (*State, error) {
	return c.ReadWith(ctx, c.List, queries...)
}

// ReadWith is Read for a caller that has some of the lists at hand.
func (c *Cluster) ReadWith(ctx context.Context, list Lister, queries ...diagnose.Query) (*State, error) {
	r := &reader{Cluster: c, queries: queries, run: func(s *source, ctx context.Context) { s.listOnce(ctx, list) }}
	defer r.keepOnly(nil)
	return r.read(ctx)
}

// CheckNamespace returns an error if the namespace does not exist, and a lack if that cannot be told.
func (c *Cluster) CheckNamespace(ctx context.Context, name string) ([]Lack, error) {
	err := patiently(ctx, func(ctx context.Context) error {
		_, err := c.Client.CoreV1().Namespaces().Get(ctx, name, metav1.GetOptions{})
		return err
	})
	switch {
	case apierrors.IsNotFound(err):
		return nil, fmt.Errorf("namespace %q does not exist", name)
	case err != nil:
		return []Lack{{Resource: "namespaces", Err: err}}, ctx.Err()
	}
	return nil, nil
}

// reader holds a source for each list that the queries need now.
type reader struct {
	*Cluster
	queries []diagnose.Query
	// run fills a source, and may go on to keep it current.
	run     func(*source, context.Context)
	sources map[diagnose.Need]*source
	// changes gets a signal when a source has changed.
	changes chan struct{}
	// patience, if set, is how long a state is held back for lists that it can do without.
	patience time.Duration
}

// read adds sources until the diagnosis asks for no other.
func (r *reader) read(ctx context.Context) (*State, error) {
	if r.asksFor(schema.GroupKind{Kind: "Secret"}) {
		return nil, errors.New("a Secret is not a workload, and kubectl why never reads one")
	}
	for {
		state, err := r.state()
		if err != nil {
			return nil, err
		}
		needs := state.Index.Needs(r.queries...)
		var added []*source
		for _, need := range needs {
			if r.sources[need] == nil {
				added = append(added, r.add(ctx, need))
			}
		}
		if len(added) == 0 {
			r.keepOnly(needs)
			return state, nil
		}
		if err := r.await(ctx, added); err != nil {
			return nil, err
		}
	}
}

func (r *reader) await(ctx context.Context, added []*source) error {
	patient, cancel := context.WithTimeout(ctx, r.patience)
	defer cancel()
	for _, s := range added {
		limit := patient
		if r.patience == 0 || r.isEssential(s.need) {
			limit = ctx
		}
		select {
		case <-s.tried:
		case <-limit.Done():
		}
	}
	return ctx.Err()
}

// isEssential reports whether there is no answer without the list: it is of pods, or of a kind that was asked about.
func (r *reader) isEssential(need diagnose.Need) bool {
	return !need.Optional && (need.GroupKind == schema.GroupKind{Kind: "Pod"} || r.asksFor(need.GroupKind))
}

func (r *reader) asksFor(kind schema.GroupKind) bool {
	return slices.ContainsFunc(r.queries, func(q diagnose.Query) bool { return q.Kind == kind })
}

func (r *reader) add(ctx context.Context, need diagnose.Need) *source {
	s := newSource(r.Cluster, need, r.changes)
	s.isTarget = need.Name != "" && r.asksFor(need.GroupKind)
	ctx, s.stop = context.WithCancel(ctx)
	if r.sources == nil {
		r.sources = map[diagnose.Need]*source{}
	}
	r.sources[need] = s
	go r.run(s, ctx)
	return s
}

func (r *reader) keepOnly(needs []diagnose.Need) {
	for need, s := range r.sources {
		if !slices.Contains(needs, need) {
			s.stop()
			delete(r.sources, need)
		}
	}
}

func (r *reader) state() (*State, error) {
	state := &State{Snapshot: diagnose.Snapshot{Now: time.Now()}}
	for need, s := range r.sources {
		switch resource, err := s.status(); {
		case err == nil:
			for _, obj := range s.List() {
				state.Add(obj.(runtime.Object))
			}
			state.Complete = append(state.Complete, need)
		case r.isEssential(need):
			return nil, err
		case meta.IsNoMatchError(err):
			// An owner of a kind that is gone is still known by its name.
		case need.Optional && need.Kind == "Pod":
			state.Lacked = append(state.Lacked, Lack{need.GroupKind, "the pods of other namespaces", err})
		case need.Optional:
			state.Lacked = append(state.Lacked, Lack{need.GroupKind, resource, err})
		default:
			state.Unread, state.Lacked = append(state.Unread, need.GroupKind), append(state.Lacked, Lack{need.GroupKind, resource, err})
		}
	}
	slices.SortFunc(state.Lacked, func(a, b Lack) int { return strings.Compare(a.Resource, b.Resource) })
	state.Lacked = slices.CompactFunc(state.Lacked, func(a, b Lack) bool { return a.Resource == b.Resource })
	state.Index = diagnose.NewIndex(&state.Snapshot)
	return state, nil
}
