package kubelet

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// retrying is what a node holds for the retry.
type retrying struct {
	noRetry bool
	retries int
	// retried has the sites of each retry.
	retried [][]startup.Site
}

func (n *node) Retry(_ context.Context, _ types.UID, sites []startup.Site) {
	n.change(func() { n.retries, n.retried = n.retries+1, append(n.retried, sites) })
	n.wakeWorker()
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
			n.report(dataSite, startup.StepMount, errAffinity)
			n.pass(2*remountPeriod + time.Second)
			n.wantRetries(retries)
		}, func(n *node) { n.noRetry = noRetry })
	}
}

func TestARetryLeavesThePodsOtherVolumesAlone(t *testing.T) {
	server := startup.VolumeSite("server")
	onNode(t, newPod(withClaim, mounts(server.Name, v1.VolumeSource{NFS: &v1.NFSVolumeSource{}})), func(n *node) {
		n.sync()
		n.report(dataSite, startup.StepMount, errAffinity)
		n.report(server, startup.StepMount, errUnknown)
		n.pass(remountPeriod + time.Second)
		if got := get(n, &n.retried); len(got) != 1 || !slices.Equal(got[0], []startup.Site{dataSite}) {
			n.t.Errorf("retried %v", got)
		}
	})
}

// makeImmutable makes the Secret anew. The kubelet's cache gets it only if it has none of that name.
func (n *node) makeImmutable(name, value string, keys ...string) {
	secret := newSecret(keys...)
	secret.Namespace, secret.Name, secret.Immutable = "ns", name, new(true)
	for _, key := range keys {
		secret.Data[key] = []byte(value)
	}
	n.change(func() {
		if n.live.secrets[name] = secret; n.cached.secrets[name] == nil {
			n.cached.secrets[name] = secret
		}
		for _, watcher := range n.secretWatches {
			watcher.Modify(secret)
		}
	})
	synctest.Wait()
}

func (n *node) wantValue(site startup.Site, key, want string) {
	n.t.Helper()
	if secret, err := n.secretAt(site, "db"); err != nil || string(secret.Data[key]) != want {
		n.t.Errorf("%s reads %v, %v, want %s=%s", site, secret, err, key, want)
	}
}

func TestAnImmutableSecretThatIsMadeAgainChangesNoMountedVolume(t *testing.T) {
	late := startup.VolumeSite("late")
	onNode(t, newPod(reads("db", "sound"), secretVolume("db"), mounts(late.Name, v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: "db"}})), func(n *node) {
		n.makeImmutable("sound", "first", "k")
		n.makeImmutable("db", "first", "file")
		n.change(func() { n.mounted["data"] = true })
		n.lackSecret()
		n.pass(time.Second)
		n.want(api.ReasonSecretKeyNotFound)

		n.makeImmutable("db", "second", "file", "k")
		n.want(api.ReasonResolved)
		n.wantValue(mainSite, "k", "second")
		n.wantValue(dataSite, "file", "first")
		n.wantValue(late, "file", "second")
		n.change(func() { n.mounted[late.Name] = true })

		n.makeImmutable("db", "third", "file", "k")
		n.wantValue(late, "file", "second")
		n.sync("main")
		n.RemoveOrphans(map[types.UID]bool{"uid": true})
		synctest.Wait()
		n.wantValue(late, "file", "second")
		if watches := get(n, &n.secretWatches); len(watches) != 1 || !watches[0].IsStopped() {
			n.t.Errorf("%d watches, want one that has stopped", len(watches))
		}
	})
}

func TestAnImmutableSecretIsFollowedForItsValue(t *testing.T) {
	onNode(t, newPod(reads("db")), func(n *node) {
		n.makeImmutable("db", "\xff", "k")
		n.sync()
		n.report(mainSite, startup.StepCreate, errors.New("grpc: error while marshaling: string field contains invalid UTF-8"))
		n.pass(time.Second)
		n.want(api.ReasonInvalidEnvironment)
		n.makeImmutable("db", "text", "k")
		n.want(api.ReasonResolved)
	})
}
