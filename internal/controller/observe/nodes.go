package observe

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/maphash"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// How long one list of all nodes serves readings that prove nothing by it, and how long it serves glances.
const nodesOfAReading, nodesOfAGlance = time.Minute, 2 * time.Minute

// node returns the node, or nothing if it is gone. Nodes are not watched, since most have no stuck pod.
func (o *Observer) node(ctx context.Context, name string) ([]runtime.Object, error) {
	need := diagnose.Need{GroupKind: nodeKind, Name: name}
	if node, ok := o.shared.Get(need); ok {
		return node.([]runtime.Object), nil
	}
	node, err := o.cluster.List(ctx, need)
	if err != nil {
		return nil, fmt.Errorf("read node %q: %w", name, err)
	}
	o.shared.Set(need, node, sharedLife)
	return node, nil
}

// nodeList is one list of all nodes.
type nodeList struct {
	nodes *diagnose.Nodes
	// images has a hash of each name by which some node knows an image. The names of a large cluster would take much memory.
	images map[uint64]struct{}
}

var imageSeed = maphash.MakeSeed()

func (l nodeList) hasImage(name string) bool {
	_, found := l.images[maphash.String(imageSeed, name)]
	return found
}

// allNodes lists them again unless that was done within maxAge.
func (o *Observer) allNodes(ctx context.Context, maxAge time.Duration) (_ nodeList, readAt time.Time, _ error) {
	return o.nodes.get(maxAge, func() (nodeList, error) {
		list, alike := nodeList{images: map[uint64]struct{}{}}, nodeParts{map[string]string{}, map[string]v1.ResourceList{}}
		var nodes []*v1.Node
		err := o.cluster.Each(ctx, diagnose.Need{GroupKind: nodeKind}, func(obj runtime.Object) error {
			node := obj.(*v1.Node)
			for _, image := range node.Status.Images {
				for _, name := range image.Names {
					list.images[maphash.String(imageSeed, name)] = struct{}{}
				}
			}
			diagnose.Strip(node)
			alike.share(node)
			nodes = append(nodes, node)
			return nil
		})
		if err != nil {
			return nodeList{}, fmt.Errorf("list the nodes: %w", err)
		}
		list.nodes = diagnose.NewNodes(nodes)
		return list, nil
	})
}

// nodeParts lets the nodes of a pool share one copy of their labels' text and of their sizes, which halves what they take.
type nodeParts struct {
	words map[string]string
	sizes map[string]v1.ResourceList
}

func (p nodeParts) share(node *v1.Node) {
	word := func(text string) string { return firstOf(p.words, text, text) }
	labels := make(map[string]string, len(node.Labels))
	for key, value := range node.Labels {
		labels[word(key)] = word(value)
	}
	node.Labels = labels
	for _, size := range []*v1.ResourceList{&node.Status.Capacity, &node.Status.Allocatable} {
		text, _ := json.Marshal(size) // Any list of quantities has this form.
		*size = firstOf(p.sizes, string(text), *size)
	}
}

// firstOf returns the first value that was given with that key.
func firstOf[T any](known map[string]T, key string, value T) T {
	if _, found := known[key]; !found {
		known[key] = value
	}
	return known[key]
}

// survey is something about the whole cluster that all subjects share, since it is costly to get.
type survey[T any] struct {
	// busy is full while a subject renews the value, or takes the one that another has got.
	busy    chan struct{}
	value   T
	begunAt time.Time
}

func newSurvey[T any]() *survey[T] { return &survey[T]{busy: make(chan struct{}, 1)} }

// get renews the value unless that was begun within maxAge.
func (s *survey[T]) get(maxAge time.Duration, renew func() (T, error)) (_ T, begunAt time.Time, _ error) {
	oldest := time.Now().Add(-maxAge)
	s.busy <- struct{}{}
	defer func() { <-s.busy }()
	if !s.begunAt.After(oldest) {
		began := time.Now()
		value, err := renew()
		if err != nil {
			return value, begunAt, err
		}
		s.value, s.begunAt = value, began
	}
	return s.value, s.begunAt, nil
}
