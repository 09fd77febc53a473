// Package observe makes every read of the controller, and gives the plan what it has read as data.
package observe

import (
	"context"
	"crypto/rand"
	"fmt"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/cache"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/lookup"
)

var (
	podKind   = schema.GroupKind{Kind: "Pod"}
	nodeKind  = schema.GroupKind{Kind: "Node"}
	eventKind = schema.GroupKind{Kind: "Event"}
)

// sharedLife is how long a glance reuses a node or an earlier diagnosis. No proof rests on that alone.
const sharedLife = 30 * time.Second

// Observer serves one term as the leader.
type Observer struct {
	cluster *lookup.Cluster
	cache   *Cache
	contact *Contact
	leases  *leases
	// term tells our requests to kubelets from those of an earlier leader, whose clock may have been another.
	term string
	// shared has nodes and namespaces' labels, and glanced has the last glance at each pod.
	shared, glanced *cache.Expiring
	nodes           *survey[nodeList]
	pulls           *survey[failingPulls]
	// listedPulls stands in for the cache, for an observer that has none.
	listedPulls pullCensus
}

// New returns an observer that works until the context ends. One that only reads needs no cache and no contact.
func New(ctx context.Context, cluster *lookup.Cluster, cached *Cache, contact *Contact) *Observer {
	return &Observer{
		cluster: cluster, cache: cached, contact: contact, term: rand.Text()[:6] + "-",
		leases: &leases{ctx: ctx, client: cluster.Client, nodes: map[string]*renewals{}},
		shared: cache.NewExpiring(), glanced: cache.NewExpiring(),
		nodes: newSurvey[nodeList](), pulls: newSurvey[failingPulls](), listedPulls: pullCensus{},
	}
}

// NewRequestID returns an ID for a request to a kubelet. The answer repeats it, and so says how old it is.
func (o *Observer) NewRequestID() string {
	return o.term + strconv.FormatInt(time.Now().UnixNano(), 36)
}

func (o *Observer) askedAt(id string) time.Time {
	stamp, ours := strings.CutPrefix(id, o.term)
	if nanos, err := strconv.ParseInt(stamp, 36, 64); ours && err == nil && nanos <= time.Now().UnixNano() {
		return time.Unix(0, nanos)
	}
	return time.Time{}
}

func (o *Observer) namespaceLabels(ctx context.Context, name string, fresh bool) (labels.Set, error) {
	if set, ok := o.shared.Get(name); ok && !fresh {
		return set.(labels.Set), nil
	}
	namespace, err := o.cluster.Client.CoreV1().Namespaces().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return nil, fmt.Errorf("read namespace %q: %w", name, err)
	}
	o.shared.Set(name, labels.Set(namespace.Labels), plan.NodesLife)
	return namespace.Labels, nil
}
