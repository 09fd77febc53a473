package controller

import (
	"context"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

const (
	contactPeriod  = 2 * time.Second
	contactTimeout = 10 * time.Second
	// maxSilence is the longest gap between two answers that is not an outage.
	maxSilence = contactPeriod + contactTimeout + time.Second
)

// contact knows since when the API server has answered without a break. Until
// some time after that, a kubelet's watches may be behind while its node reads
// Ready. What came before this process started is unknown, and counts as an outage.
type contact struct {
	live  client.Reader
	clock clock.PassiveClock

	mu sync.Mutex
	// since is zero during an outage.
	since, last time.Time
}

// Start asks the API server over and over, until the context ends.
func (c *contact) Start(ctx context.Context) error {
	wait.UntilWithContext(ctx, c.ask, contactPeriod)
	return nil
}

// NeedLeaderElection is false, so that a standby that takes over has no wait of its own.
func (*contact) NeedLeaderElection() bool { return false }

func (c *contact) ask(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, contactTimeout)
	defer cancel()
	// No node has this name. The answer is small, comes from storage, and needs no further permission.
	err := client.IgnoreNotFound(c.live.Get(ctx, client.ObjectKey{Name: Name}, &v1.Node{}))

	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.clock.Now()
	if err != nil {
		if !c.since.IsZero() || c.last.IsZero() {
			log.FromContext(ctx).Error(err, "Cannot read from the API server")
		}
		c.since = time.Time{}
	} else if c.inOutageLocked(now) {
		c.since = now
	}
	c.last = now
}

// steadySince returns the end of the last outage, which is now if one is under way.
func (c *contact) steadySince() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now := c.clock.Now(); c.inOutageLocked(now) {
		return now
	}
	return c.since
}

func (c *contact) inOutageLocked(now time.Time) bool {
	return c.since.IsZero() || now.Sub(c.last) > maxSilence
}
