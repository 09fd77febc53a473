package live

import (
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
)

const (
	// settle gathers a burst of changes into one state.
	settle = 250 * time.Millisecond
	// idle is the longest time between states: an event goes stale with no change to see.
	idle = 10 * time.Second
	// relist is the pause before listing again, once a watch has ended.
	relist = 2 * time.Second
)

// Watch calls changed with the first state and after changes, until it returns
// false or ctx ends. Only a failure of the first list, or a lack of permission,
// is an error. After any other it calls lost, once an outage, and tries again.
func (c *Cluster) Watch(ctx context.Context, changed func(*State) bool, lost func(error)) error {
	v, err := c.load(ctx)
	if err != nil {
		return err
	}
	for {
		if done, err := v.follow(ctx, changed); done {
			return err
		}
		for warned := false; ; warned = true {
			select {
			case <-ctx.Done():
				return ctx.Err()
			case <-time.After(relist):
			}
			if v, err = c.load(ctx); err == nil {
				break
			}
			if !warned && ctx.Err() == nil {
				lost(err)
			}
		}
	}
}

type change struct {
	resource *resource
	watch.Event
}

// follow returns with done false when the view has to be listed again.
func (v *view) follow(ctx context.Context, changed func(*State) bool) (done bool, err error) {
	if !changed(v.state()) {
		return true, nil
	}
	watchCtx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	changes := make(chan change)
	for _, r := range v.resources {
		if r.denied == nil {
			go func() { cancel(r.forward(watchCtx, changes)) }()
		}
	}

	due := time.NewTimer(idle)
	defer due.Stop()
	for pending := false; ; {
		select {
		case <-watchCtx.Done():
			if cause := context.Cause(watchCtx); apierrors.IsForbidden(cause) {
				return true, cause
			}
			return ctx.Err() != nil, ctx.Err()
		case c := <-changes:
			if err := c.resource.apply(c.Type, c.Object); err != nil {
				return true, err
			}
			if !pending {
				pending = true
				due.Reset(settle)
			}
		case <-due.C:
			if len(v.wanted()) > 0 {
				return false, nil
			}
			if !changed(v.state()) {
				return true, nil
			}
			pending = false
			due.Reset(idle)
		}
	}
}

// forward passes on the changes since the list, and returns why it stopped.
func (r *resource) forward(ctx context.Context, changes chan<- change) error {
	w, err := r.watch(ctx, metav1.ListOptions{ResourceVersion: r.version})
	if err != nil {
		return fmt.Errorf("watching %s: %w", r.name, err)
	}
	defer w.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case event, open := <-w.ResultChan():
			if !open || event.Type == watch.Error {
				return errors.New("the watch ended")
			}
			select {
			case changes <- change{r, event}:
			case <-ctx.Done():
			}
		}
	}
}
