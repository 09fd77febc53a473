package controller

import (
	"errors"
	"testing"
	"time"

	"github.com/podstartup/podstartup/pkg/api"
)

func TestThereIsTimeForAFixAfterAnOutage(t *testing.T) {
	const back = time.Hour
	away := func(w *world) {
		w.before = func(string) error { return errors.New("connection refused") }
		w.pass(back - contactPeriod)
		w.before = func(string) error { return nil }
	}
	for name, outage := range map[string]func(*world){
		"the API server was away": func(w *world) {
			w.reconcile(0)
			w.pass(back - 2*contactPeriod)
			away(w)
		},
		"the controller started during it": func(w *world) {
			w.clock.SetTime(epoch.Add(back - time.Minute))
			w.start()
			away(w)
		},
		"the controller was frozen through it": func(w *world) {
			w.reconcile(0)
			w.clock.SetTime(epoch.Add(back - contactPeriod))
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
	if maxErrorBackOff > DefaultOutageSettle {
		t.Errorf("after an outage, a pod may be looked at again only %v later", maxErrorBackOff)
	}
}

func TestANewProcessAsksTheKubeletAtOnce(t *testing.T) {
	w := newWorld(t)
	w.clock.SetTime(epoch.Add(time.Hour))
	w.start()
	w.reconcile(time.Hour)
	w.wantDeleted()
}

func TestOnlyAFreshAnswerToOurOwnRequestCounts(t *testing.T) {
	for name, spoil := range map[string]func(*world) time.Duration{
		"it comes late":                  func(*world) time.Duration { return time.Hour + requestLife },
		"it was to the leader before us": func(w *world) time.Duration { w.restart(); return time.Hour + time.Second },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.cutOff = true
			w.reconcile(time.Hour)
			w.cutOff = false
			w.answer()
			w.cutOff = true
			w.reconcile(spoil(w))
			w.wantUntouched()
			w.cutOff = false
			w.answer()
			w.reconcile(w.clock.Since(epoch))
			w.wantDeleted()
		})
	}
}
