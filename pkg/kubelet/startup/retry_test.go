package startup //series:retry

import (
	"context"
	"slices"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// retrier is what a node holds as a Retrier.
type retrier struct {
	noRetry bool
	retries int
	kept    []string
}

func (n *node) Retry(context.Context, types.UID) {
	n.change(func() { n.retries++ })
	n.wakeWorker()
}

func (n *node) KeepWatching(_, name string) {
	n.change(func() { n.kept, n.cached.secrets[name] = append(n.kept, name), n.live.secrets[name] })
}

func (n *node) wantRetries(want int) {
	n.t.Helper()
	if got := get(n, &n.retries); got != want {
		n.t.Errorf("retried %d times, want %d", got, want)
	}
}

func TestAFixIsRetriedOnce(t *testing.T) {
	for noRetry, retries := range map[bool]int{false: 1, true: 0} {
		onNode(t, newPod(reads("db")), func(n *node) {
			n.lackSecret()
			n.setSecret("db")
			n.wantRetries(0)
			n.setSecret("db", "k")
			n.pass(time.Hour)
			n.wantRetries(retries)
		}, func(n *node) { n.noRetry = noRetry })
	}
}

func TestAMountWhoseFixNoLookShowsIsTriedAgain(t *testing.T) {
	for noRetry, retries := range map[bool]int{false: 2, true: 0} {
		onNode(t, newPod(withClaim), func(n *node) {
			n.sync()
			n.report(dataSite, cause.StepMount, errAffinity)
			n.pass(2*remountPeriod + time.Second)
			n.wantRetries(retries)
		}, func(n *node) { n.noRetry = noRetry })
	}
}

func TestImmutableSecretIsFollowedOnlyWhileItIsToBlame(t *testing.T) {
	immutable := func(keys ...string) *v1.Secret {
		secret := newSecret(keys...)
		secret.Immutable = new(true)
		return secret
	}
	onNode(t, newPod(reads("db", "sound")), func(n *node) {
		n.change(func() { n.live.secrets["db"], n.live.secrets["sound"] = immutable(), immutable("k") })
		n.deliver()
		n.lackSecret()
		n.want(api.ReasonSecretKeyNotFound)
		// No watch delivers this.
		n.change(func() { n.live.secrets["db"] = immutable("k") })
		n.pass(idlePeriod)
		n.want(api.ReasonResolved)
		if kept := get(n, &n.kept); slices.Contains(kept, "sound") {
			n.t.Errorf("kept watching %v", kept)
		}
	})
}
