package controller

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
)

func TestLeaseHistory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var open *watch.RaceFreeFakeWatcher
		l := newLeases(t.Context(), interceptor.NewClient(nil, interceptor.Funcs{
			Watch: func(_ context.Context, _ client.WithWatch, _ client.ObjectList, opts ...client.ListOption) (watch.Interface, error) {
				if o := (&client.ListOptions{}).ApplyOptions(opts); o.Namespace != "kube-node-lease" || o.FieldSelector.String() != "metadata.name=node" {
					t.Errorf("it watches %+v", o)
				}
				open = watch.NewRaceFreeFake()
				return open, nil
			},
		}))
		lease := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: "node"}, Spec: coordinationv1.LeaseSpec{LeaseDurationSeconds: new(int32(40))}}
		send := func(after time.Duration, renewed bool) {
			time.Sleep(after)
			if synctest.Wait(); renewed {
				// The node's clock is wrong.
				lease.Spec.RenewTime = new(metav1.NewMicroTime(time.Now().Add(-time.Hour)))
			}
			open.Modify(lease.DeepCopy())
			synctest.Wait()
		}
		want := func(what string, since time.Time) {
			t.Helper()
			if got := l.unbrokenSince("node"); !got.Equal(since) {
				t.Errorf("%s: unbroken since %v, want %v", what, got, since)
			}
		}

		want("not followed", time.Now())
		l.follow("node", time.Now().Add(5*time.Minute))
		synctest.Wait()
		lease.Spec.RenewTime = new(metav1.NewMicroTime(time.Now().Add(-2 * time.Hour)))
		open.Add(lease.DeepCopy())
		time.Sleep(5 * time.Second)
		want("it may have been cut off when the watch began", time.Now())
		send(time.Second, true)
		start := time.Now()
		send(10400*time.Millisecond, true)
		open.Stop()
		send(11*time.Second, true)
		want("renewed on time, across two watches", start)

		send(8*time.Second, false)
		time.Sleep(5 * time.Second)
		want("a renewal is overdue", time.Now())
		send(0, true)
		back := time.Now()
		send(10*time.Second, true)
		want("after the gap", back)

		time.Sleep(6 * time.Minute)
		if synctest.Wait(); !open.IsStopped() || len(l.nodes) > 0 {
			t.Error("the Lease is still watched")
		}
	})
}
