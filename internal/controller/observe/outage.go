package observe

import (
	"context"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

const (
	contactPeriod  = 2 * time.Second
	contactTimeout = 10 * time.Second
	// maxSilence is the longest from the end of one question to that of the next. After more, this process was paused.
	maxSilence = contactPeriod + contactTimeout + time.Second
	// outageFailures is how many questions in a row must fail. A healthy API server drops one now and then.
	outageFailures = 2
)

// Contact knows when the API server was last away.
type Contact struct {
	// Client must not wait for a rate limit, or a busy controller would look like an outage.
	Client kubernetes.Interface

	mu sync.Mutex
	// failures is how many questions in a row have failed.
	failures int
	// back is when an answer last followed an outage, if one ever has. last is when a question last ended.
	back, last time.Time
}

// Start asks the API server over and over, until the context ends.
func (c *Contact) Start(ctx context.Context) { go wait.UntilWithContext(ctx, c.ask, contactPeriod) }

func (c *Contact) ask(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, contactTimeout)
	defer cancel()
	// No node has this name. The answer is small, comes from storage, and needs no further permission.
	_, err := c.Client.CoreV1().Nodes().Get(ctx, "podstartup-controller", metav1.GetOptions{})
	err = client.IgnoreNotFound(err)

	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	if c.inOutageLocked(now) {
		c.back = now
	}
	if c.last = now; err == nil {
		c.failures = 0
	} else if c.failures++; c.failures == outageFailures {
		log.FromContext(ctx).Error(err, "Cannot read from the API server")
	}
}

// lastOutage returns the end of the last outage, which is now if one is under way, and zero if none was seen.
func (c *Contact) lastOutage() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if now := time.Now(); c.inOutageLocked(now) {
		return now
	}
	return c.back
}

func (c *Contact) inOutageLocked(now time.Time) bool {
	return c.failures >= outageFailures || !c.last.IsZero() && now.Sub(c.last) > maxSilence
}
