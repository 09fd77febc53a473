package controller

import (
	"errors"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podstartup/podstartup/pkg/api"
)

func TestNodesGetTimeAfterAnOutage(t *testing.T) {
	const back = time.Hour
	for name, outage := range map[string]func(*world){
		"the API server was away": func(w *world) {
			w.reconcile(0)
			w.pass(back - 2*contactPeriod)
			w.before = func(string) error { return errors.New("connection refused") }
			w.pass(back - contactPeriod)
			w.before = func(string) error { return nil }
		},
		"the controller started after it": func(w *world) {
			w.clock.SetTime(epoch.Add(back - contactPeriod))
			w.start()
		},
		"the controller was frozen through it": func(w *world) {
			w.reconcile(0)
			w.clock.SetTime(epoch.Add(back - contactPeriod))
		},
		"the node was cut off": func(w *world) {
			w.node.Status.Conditions[0].LastTransitionTime = metav1.NewTime(epoch.Add(back))
			w.policy.NodeSettle = 0
		},
	} {
		for _, term := range append(api.ConditionTerms(), api.Term{Reason: "FromTheFuture"}) {
			t.Run(name+"/"+string(term.Reason), func(t *testing.T) {
				w := newWorld(t)
				w.condition().Reason = string(term.Reason)
				outage(w)
				wait := w.reconcile(back)
				if term.Reason == api.ReasonInvalidImageName || term.Reason == api.ReasonInvalidFieldReference {
					w.wantDeleted()
					return
				}
				if wait != DefaultOutageSettle {
					t.Errorf("waits %v, want %v", wait, DefaultOutageSettle)
				}
				w.reconcile(back + DefaultOutageSettle - time.Millisecond)
				w.wantUntouched()
				w.reconcile(back + DefaultOutageSettle)
				w.wantDeleted()
			})
		}
	}
}

func TestALongOutageAddsNoWait(t *testing.T) {
	for back := time.Second; back < 24*time.Hour; back *= 2 {
		limiter := queueOptions().RateLimiter
		var retry time.Duration
		for retry < back {
			retry += limiter.When(reconcile.Request{})
		}
		if late := retry - back; late > DefaultOutageSettle {
			t.Errorf("after an outage of %v, a pod is looked at again only %v later", back, late)
		}
	}
}
