package observe

import (
	"testing"
	"testing/synctest"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
)

func TestLeaseHistory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var open *watch.RaceFreeFakeWatcher
		client := fake.NewClientset()
		client.PrependWatchReactor("leases", func(action clienttesting.Action) (bool, watch.Interface, error) {
			if fields := action.(clienttesting.WatchAction).GetWatchRestrictions().Fields; action.GetNamespace() != "kube-node-lease" || fields.String() != "metadata.name=node" {
				t.Errorf("it watches %+v", action)
			}
			open = watch.NewRaceFreeFake()
			return true, open, nil
		})
		l := &leases{ctx: t.Context(), client: client, nodes: map[string]*renewals{}}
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

		time.Sleep(leaseFollowed)
		if synctest.Wait(); !open.IsStopped() || len(l.nodes) > 0 {
			t.Error("the Lease is still watched")
		}
	})
}
