package controller

import (
	"sync"

	"k8s.io/client-go/util/workqueue"

	"github.com/podstartup/podstartup/internal/controller/plan"
)

const (
	// workersPerNamespace is what one namespace can keep busy, however many of its pods are stuck or its webhooks hang.
	workersPerNamespace = 8
	workers             = 16 * workersPerNamespace
)

// fairQueue keeps a namespace's subjects back while it has its share of the workers.
type fairQueue struct {
	workqueue.TypedRateLimitingInterface[plan.Key]

	mu    sync.Mutex
	lanes map[string]*lane
}

type lane struct {
	running int
	// held have been taken from the queue, so that it gives them to no other worker.
	held []plan.Key
}

func newFairQueue(name string, limiter workqueue.TypedRateLimiter[plan.Key]) *fairQueue {
	queue := workqueue.NewTypedRateLimitingQueueWithConfig(limiter, workqueue.TypedRateLimitingQueueConfig[plan.Key]{Name: name})
	return &fairQueue{TypedRateLimitingInterface: queue, lanes: map[string]*lane{}}
}

// Get waits for a subject whose namespace has a worker to spare.
func (q *fairQueue) Get() (plan.Key, bool) {
	for {
		request, shutDown := q.TypedRateLimitingInterface.Get()
		if shutDown || q.admit(request) {
			return request, shutDown
		}
	}
}

func (q *fairQueue) admit(request plan.Key) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	l := q.lanes[request.Namespace]
	if l == nil {
		l = &lane{}
		q.lanes[request.Namespace] = l
	}
	if l.running == workersPerNamespace {
		l.held = append(l.held, request)
		return false
	}
	l.running++
	return true
}

// Done lets the newest of the held subjects go next. A kubelet's answer would be too old after thousands of others.
func (q *fairQueue) Done(request plan.Key) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.TypedRateLimitingInterface.Done(request)
	l := q.lanes[request.Namespace]
	if l.running--; len(l.held) > 0 {
		next := l.held[len(l.held)-1]
		l.held = l.held[:len(l.held)-1]
		q.Add(next)
		q.TypedRateLimitingInterface.Done(next)
	} else if l.running == 0 {
		delete(q.lanes, request.Namespace)
	}
}
