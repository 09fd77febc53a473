package controller

import (
	"context"
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// nodeRecheck is how often a node that is not Ready is read again.
const nodeRecheck = 15 * time.Second

// nodeTrust decides whether a node's word counts. A kubelet that is away cannot
// withdraw the condition, and one that has just come back may not have yet.
type nodeTrust struct {
	live client.Reader
	// down saves a read for each pod of a node that is not Ready. Trust is never cached.
	down *cache.Expiring
}

func newNodeTrust(live client.Reader, clk clock.Clock) *nodeTrust {
	return &nodeTrust{live: live, down: cache.NewExpiringWithClock(clk)}
}

func (t *nodeTrust) readySince(ctx context.Context, name string) (_ time.Time, ready bool, _ error) {
	if _, down := t.down.Get(name); down || name == "" {
		return time.Time{}, false, nil
	}
	node := &v1.Node{}
	if err := t.live.Get(ctx, client.ObjectKey{Name: name}, node); client.IgnoreNotFound(err) != nil {
		return time.Time{}, false, fmt.Errorf("read node %q: %w", name, err)
	}
	for _, c := range node.Status.Conditions {
		if c.Type == v1.NodeReady && c.Status == v1.ConditionTrue {
			return c.LastTransitionTime.Time, true, nil
		}
	}
	t.down.Set(name, struct{}{}, nodeRecheck)
	return time.Time{}, false, nil
}
