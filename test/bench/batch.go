package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// batch is a namespace of pods that are measured, and then deleted, together.
type batch struct {
	*lab
	namespace string

	mu     sync.Mutex
	trials []*trial
}

// trial is one pod.
type trial struct {
	batch *batch
	name  string
	role  cluster.Role
	cause *cause
	// created and fixed are taken just before the request is sent.
	created, fixed time.Time
}

// withBatch returns once use has, and the kubelets have let go of its pods.
func (l *lab) withBatch(ctx context.Context, name string, use func(*batch) error) error {
	namespace, err := l.Cluster.NewNamespace(ctx, "bench-"+name)
	if err != nil {
		return err
	}
	b := &batch{lab: l, namespace: namespace}
	if err := use(b); err != nil {
		return errors.Join(err, l.DeletePods(context.WithoutCancel(ctx), namespace))
	}
	return l.drain(ctx, namespace)
}

// drain deletes pods gracefully, so that each is gone only once its kubelet has cleaned up.
func (l *lab) drain(ctx context.Context, namespace string) error {
	pods := l.Cluster.Client.CoreV1().Pods(namespace)
	if err := pods.DeleteCollection(ctx, *metav1.NewDeleteOptions(1), metav1.ListOptions{}); err != nil {
		return err
	}
	return cluster.Poll(ctx, "the pods of "+namespace+" to go", func(ctx context.Context) error {
		left, err := pods.List(ctx, metav1.ListOptions{Limit: 1})
		if err == nil && len(left.Items) > 0 {
			return fmt.Errorf("%s is left", left.Items[0].Name)
		}
		return err
	})
}

// create names the node in the pod, so that the scheduler takes no part.
func (b *batch) create(ctx context.Context, role cluster.Role, c *cause, options ...examples.PodOption) error {
	b.mu.Lock()
	t := &trial{batch: b, name: fmt.Sprintf("%s-%d", role, len(b.trials)), role: role, cause: c}
	b.trials = append(b.trials, t)
	b.mu.Unlock()

	if c.keyOnly {
		if err := t.put(ctx, "other"); err != nil {
			return err
		}
	}
	pod := examples.NewPod(b.namespace, t.name, append(options, c.breaks)...)
	pod.Spec.NodeName = b.Cluster.Node(role).Name
	t.created = time.Now()
	return b.Create(ctx, pod)
}

// createPaced creates n pods of each cause on each of the kubelets, one by one.
func (b *batch) createPaced(ctx context.Context, n int, causes []*cause, on []cluster.Role, options ...examples.PodOption) error {
	for turn := range n {
		for _, c := range causes {
			for _, role := range alternate(on, turn) {
				if err := errors.Join(b.create(ctx, role, c, options...), sleep(ctx, pace)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// createAtOnce creates a pod of each cause on each of the kubelets.
func (b *batch) createAtOnce(ctx context.Context, causes []*cause, on ...cluster.Role) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, c := range causes {
		for _, role := range on {
			group.Go(func() error { return b.create(ctx, role, c) })
		}
	}
	return group.Wait()
}

// await waits until every pod has passed the moment.
func (b *batch) await(ctx context.Context, what string, when moment) error {
	for _, t := range b.trials {
		err := b.Wait(ctx, b.namespace, func() error {
			if when(t).IsZero() {
				return fmt.Errorf("pod %s (%s) has no %s: %s", t.name, t.cause.name, what, examples.Describe(t.history().Last().Pod))
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// between samples the seconds between two moments, for the pods of a cause that passed both.
func between(trials []*trial, c *cause, from, to moment) *samples {
	s := &samples{}
	for _, t := range trials {
		if start, end := from(t), to(t); t.cause == c && !start.IsZero() && !end.IsZero() {
			s.add(t.role, end.Sub(start).Seconds())
		}
	}
	return s
}

func (t *trial) put(ctx context.Context, key string) error {
	return t.cause.put(ctx, t.batch.Cluster.Client.CoreV1(), t.batch.namespace, t.name, map[string]string{key: "value"})
}

func (t *trial) history() examples.History { return t.batch.Pod(t.batch.namespace, t.name) }

// moment returns when the watcher saw something happen to a pod, or zero if it has not.
type moment func(*trial) time.Time

func creation(t *trial) time.Time { return t.created }

func first(match examples.Predicate) moment {
	return func(t *trial) time.Time {
		version, _ := t.history().First(match)
		return version.Seen
	}
}

// warning is the kubelet's own event for the cause.
func warning(t *trial) time.Time {
	for _, event := range t.batch.Events(t.batch.namespace, t.cause.event) {
		if event.InvolvedObject.Name == t.name {
			return event.Seen
		}
	}
	return time.Time{}
}

// inStatus is when pod status first shows the error: by the condition, or on the stock kubelet by a waiting reason.
func inStatus(t *trial) time.Time {
	if t.role != cluster.Stock {
		return first(examples.IsTrue)(t)
	}
	return first(func(pod *v1.Pod) bool {
		return slices.ContainsFunc(examples.WaitingReasons(pod), func(reason string) bool { return reason != "ContainerCreating" })
	})(t)
}

// verdict is inStatus, but for mount errors on the stock kubelet, which only an event reports.
func verdict(t *trial) time.Time {
	if t.role == cluster.Stock && t.cause.event == mountFailed {
		return warning(t)
	}
	return inStatus(t)
}
