//go:build e2e

package e2e

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/random"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// Repositories of the node's registry, as any host's name reaches them.
const publicRepository, privateRepository = "/public/busybox:1.36", "/private/busybox:1.36"

// registry is the name of the scene's own. A node that is told nothing else of it asks its test registry.
func (s scene) registry() string { return s.namespace + ".test" }

func (s scene) writeHosts(t *testing.T, format string, args ...any) {
	t.Helper()
	noError(t, s.node().WriteFile(t.Context(), "/etc/podstartup/certs.d/"+s.registry()+"/hosts.toml", fmt.Appendf(nil, format, args...)))
}

// serveBehindAMirror puts a mirror that has no image at all in front of that address.
func (s scene) serveBehindAMirror(t *testing.T, address string) {
	t.Helper()
	s.writeHosts(t, "server = %q\n[host.%q]\ncapabilities = [\"resolve\", \"pull\"]\noverride_path = true\n", address, nodesRegistry+"/v2/empty")
}

func loginSecret(name, registry, password string) *v1.Secret {
	auth := base64.StdEncoding.EncodeToString([]byte(cluster.RegistryUser + ":" + password))
	return &v1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: name}, Type: v1.SecretTypeDockerConfigJson,
		StringData: map[string]string{v1.DockerConfigJsonKey: fmt.Sprintf(`{"auths": {%q: {"auth": %q}}}`, registry, auth)},
	}
}

func withPullSecret(name string) examples.PodOption {
	return func(pod *v1.Pod) { pod.Spec.ImagePullSecrets = []v1.LocalObjectReference{{Name: name}} }
}

// pullRules acts on failed pulls at once, or after a minute for a pod with the label "patient". It names every scene's registry but some.
func pullRules(scenes map[string]scene, unnamed ...string) manifests {
	var named []string
	for name, s := range scenes {
		if !slices.Contains(unnamed, name) {
			named = append(named, s.registry())
		}
	}
	return withRules(`  - {match: {selector: patient, inferred: true}, wait: 1m, action: FailJob}
  - {match: {inferred: true}, wait: 0s, action: FailJob}
cluster: {registries: [` + strings.Join(named, ", ") + "]}\n")
}

func TestPullsOnTheStockKubelet(t *testing.T) {
	buildWhy(t)
	loadController(t)
	t.Parallel()
	const unnamed, onANode = "down behind a mirror", "named by mistake, and a node has the image"
	runUnderPolicy(t, cluster.Stock, map[string]func(*testing.T, policyScene){
		"a typo, a wrong password and an absent pull Secret": testEachMistakeFailsItsJob,
		"401 to all for less than the wait":                  testABriefRefusalFailsNoJob,
		unnamed: func(t *testing.T, s policyScene) {
			s.serveBehindAMirror(t, nothingListens)
			s.wantOutageSpared(t, "NoEvidence", func() { s.serveBehindAMirror(t, nodesRegistry) }, publicRepository)
		},
		"named by mistake, and several images fail": func(t *testing.T, s policyScene) {
			s.serveBehindAMirror(t, nothingListens)
			s.wantOutageSpared(t, "RegistryFailing", func() { s.serveBehindAMirror(t, nodesRegistry) }, severalRepositories...)
		},
		onANode: func(t *testing.T, s policyScene) {
			s.serveBehindAMirror(t, nothingListens)
			s.wantOutageSpared(t, "ImageOnANode", func() { s.serveBehindAMirror(t, nodesRegistry) }, publicRepository)
		},
	}, func(scenes map[string]scene) manifests {
		scenes[onANode].loadAndAwaitListed(t, scenes[onANode].registry()+publicRepository)
		return pullRules(scenes, unnamed)
	})
}

var severalRepositories = []string{"/late/a:1.36", "/late/b:1.36", "/late/c:1.36"}

// loadAndAwaitListed puts an image of that name on the nodes, and waits until the scene's node says so.
func (s scene) loadAndAwaitListed(t *testing.T, name string) {
	t.Helper()
	img, err := random.Image(1<<20, 1)
	noError(t, err)
	config, err := img.ConfigFile()
	noError(t, err)
	config.OS, config.Architecture = task.Node().OS, task.Node().Arch
	img, err = mutate.ConfigFile(img, config)
	noError(t, err)
	noError(t, testCluster.LoadImage(t.Context(), name, img))
	cluster.Eventually(t, "the node to list "+name, func(ctx context.Context) error {
		node, err := testCluster.Client.CoreV1().Nodes().Get(ctx, s.node().Name, metav1.GetOptions{})
		if err == nil && !slices.ContainsFunc(node.Status.Images, func(i v1.ContainerImage) bool { return slices.Contains(i.Names, name) }) {
			return errors.New("it does not")
		}
		return err
	})
}

// The three come at once, and from one registry.
func testEachMistakeFailsItsJob(t *testing.T, s policyScene) {
	s.writeSecret(t, loginSecret("wrong", s.registry(), "wrong"))
	s.submitAs(t, "typo", examples.WithImage(s.registry()+publicRepository+"0"))
	s.submitAs(t, "password", examples.WithImage(s.registry()+privateRepository), withPullSecret("wrong"))
	s.submitAs(t, "secret", examples.WithImage(s.registry()+"/private/own/app:1.36"), withPullSecret("absent"))
	wantText(t, s.waitFailedByPolicy(t, "typo", api.ReasonImageUnavailable).Annotations[api.MessageAnnotation], "the registry does not have")
	wantText(t, s.waitFailedByPolicy(t, "password", api.ReasonImageUnavailable).Annotations[api.MessageAnnotation], `refuses access to, with pull Secret "wrong"`)
	wantText(t, s.waitFailedByPolicy(t, "secret", api.ReasonPullSecretNotFound).Annotations[api.MessageAnnotation], `pull Secret "absent", which the node cannot find`)
}

// The pod lists a pull Secret that it does not need. When its wait ends, the kubelet's last word is still the refusal.
func testABriefRefusalFailsNoJob(t *testing.T, s policyScene) {
	s.writeHosts(t, "server = %q\noverride_path = true\n[host]\n", nodesRegistry+"/v2/private")
	s.start(t, batchv1.JobSpec{}, withLabel("patient"), withPull(s.registry()+publicRepository, v1.PullAlways), withPullSecret("absent"))
	time.Sleep(time.Until(s.waitEvent(t, api.EventActionPending).FirstTimestamp.Add(50 * time.Second)))
	s.serveFrom(t, nodesRegistry)
	s.waitJobCompletes(t, 1, 0)
}

// wantOutageSpared has a Job for each repository of a registry that is down. Each must outlast its wait and a new pull, and then complete.
func (s policyScene) wantOutageSpared(t *testing.T, because string, restore func(), repositories ...string) {
	t.Helper()
	// A wait leaves time for all the images to begin to fail.
	patience, label := 4*overdue, "at-once"
	if len(repositories) > 1 {
		patience, label = time.Minute+3*overdue, "patient"
	}
	for i, repository := range repositories {
		s.submitAs(t, fmt.Sprint("job-", i), withLabel(label), withPull(s.registry()+repository, v1.PullAlways))
	}
	failing := s.waitAnyPod(t, examples.IsWaiting("ErrImagePull", "ImagePullBackOff")).Seen
	// containerd 1.6 gives the registry's own error behind a mirror.
	if message := s.waitEvent(t, "Failed").Message; !strings.Contains(message, "connection refused") {
		awaitWhyText(t, why.ExitAct, []string{"ImageUnavailable", "a mirror could hide an outage"}, "--namespace", s.namespace, "job/job-0")
		s.controller.waitMetric(t, "podstartup_controller_spared_total", cluster.Labels{"because": because})
	}
	time.Sleep(time.Until(failing.Add(patience)))
	restore()
	for i := range repositories {
		s.waitJobEnds(t, fmt.Sprint("job-", i), batchv1.JobReasonCompletionsReached)
	}
}
