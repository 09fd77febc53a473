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

// contact knows when the API server was last away.
type contact struct {
	live  client.Reader
	clock clock.PassiveClock

	mu sync.Mutex
	// away is whether the last question failed. back is when an answer last followed an outage, if one ever has.
	away       bool
	back, last time.Time
}

// Start asks the API server over and over, until the context ends.
func (c *contact) Start(ctx context.Context) error {
	wait.UntilWithContext(ctx, c.ask, contactPeriod)
	return nil
}

func (c *contact) ask(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, contactTimeout)
	defer cancel()
	// No node has this name. The answer is small, comes from storage, and needs no further permission.
	err := client.IgnoreNotFound(c.live.Get(ctx, client.ObjectKey{Name: Name}, &v1.Node{}))

	c.mu.Lock()
	defer c.mu.Unlock()
	now := c.clock.Now()
	if err != nil && !c.away {
		log.FromContext(ctx).Error(err, "Cannot read from the API server")
	}
	if c.inOutageLocked(now) {
		c.back = now
	}
	c.away, c.last = err != nil, now
}

// lastOutage returns the end of the last outage, which is now if one is under way, and zero if none was seen.
func (c *contact) lastOutage() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now := c.clock.Now(); c.inOutageLocked(now) {
		return now
	}
	return c.back
}

func (c *contact) inOutageLocked(now time.Time) bool {
	return c.away || !c.last.IsZero() && now.Sub(c.last) > maxSilence
}
