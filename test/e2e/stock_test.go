//go:build e2e && stock

package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// KUBERNETES names an older minor version to run on.
func init() {
	clusterOptions = cluster.Options{Roles: []cluster.Role{cluster.Stock, cluster.Scratch}, Kubernetes: os.Getenv("KUBERNETES")}
}

// defaultRules come before the shipped ones, and leave the wait to its default.
const defaultRules = `
cluster: {fixedNodes: true, largestNode: {cpu: 96}, registries: [%s]}
rules:
  - match: {reasons: [ImageUnavailable, PullSecretNotFound, ImageNotPresent, RequestTooLarge, NodeConstraints], inferred: true}
    action: FailJob
`

// slowestEnding covers the wait, and two of the rate limit's slots.
const slowestEnding = 16 * time.Minute

var (
	withDNSWarning = func(pod *v1.Pod) {
		pod.Spec.DNSConfig = &v1.PodDNSConfig{Nameservers: []string{"127.0.0.2", "127.0.0.3", "127.0.0.4"}}
	}
	afterAFailingPull = together(withSibling("first", examples.WithImage(cluster.AbsentImage)), mainLast)
	withSettings      = examples.WithVolume("settings", v1.VolumeSource{ConfigMap: &v1.ConfigMapVolumeSource{LocalObjectReference: v1.LocalObjectReference{Name: "settings"}}})
)

// TestStockDefaults runs the shipped policy with no wait or flag changed. By the end of the wait the kubelet rate-limits most of these pods' events.
// It logs how long after its wait each Job is failed.
func TestStockDefaults(t *testing.T) {
	buildWhy(t)
	loadController(t)
	t.Parallel()
	type test = func(*testing.T, policyScene)
	fails := func(reason api.Reason, options ...examples.PodOption) test {
		return func(t *testing.T, s policyScene) { s.wantFailedInTheEnd(t, reason, options...) }
	}
	inEnv, always := examples.WithSecretEnv("db"), withPull(cluster.PublicImage, v1.PullAlways)
	claim := v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: "data"}}
	runUnderPolicy(t, cluster.Stock, map[string]test{
		"a bad image name":                    fails(api.ReasonInvalidImageName, badImage),
		"an image that is never pulled":       fails(api.ReasonImageNotPresent, withPull(cluster.AbsentImage, v1.PullNever)),
		"a Secret in env":                     fails(api.ReasonSecretNotFound, inEnv),
		"a Secret in env, pulled always":      fails(api.ReasonSecretNotFound, inEnv, always),
		"a Secret in env, with a DNS warning": fails(api.ReasonSecretNotFound, inEnv, withDNSWarning),
		"a Secret in env, and a failing pull": fails(api.ReasonSecretNotFound, inEnv, afterAFailingPull),
		"a Secret volume":                     fails(api.ReasonSecretNotFound, examples.WithSecretVolume("db")),
		"four volumes": fails(api.ReasonSecretNotFound,
			examples.WithSecretVolume("a"), examples.WithSecretVolume("b"), examples.WithSecretVolume("c"), withSettings),
		"an absent claim":   fails(api.ReasonClaimNotFound, examples.WithVolume("data", claim)),
		"an absent account": fails(api.ReasonServiceAccountNotFound, withAccount("runner")),
		"no such node":      fails(api.ReasonNodeConstraints, examples.On("none")),
		"above largestNode": fails(api.ReasonRequestTooLarge, withRequest(v1.ResourceCPU, "100000")),
		"above fixed nodes": fails(api.ReasonRequestTooLarge, withRequest(v1.ResourceMemory, "100Ti"), examples.On(cluster.Scratch)),
		"a mistyped tag": func(t *testing.T, s policyScene) {
			s.wantFailedInTheEnd(t, api.ReasonImageUnavailable, examples.WithImage(s.registry()+publicRepository+"0"))
		},
		"a wrong password": func(t *testing.T, s policyScene) {
			s.writeSecret(t, loginSecret("login", s.registry(), "wrong"))
			s.wantFailedInTheEnd(t, api.ReasonImageUnavailable, examples.WithImage(s.registry()+privateRepository), withPullSecret("login"))
		},
		"an absent pull Secret": func(t *testing.T, s policyScene) {
			s.wantFailedInTheEnd(t, api.ReasonPullSecretNotFound, examples.WithImage(s.registry()+privateRepository), withPullSecret("login"))
		},

		"just in time: a Secret in env, with a DNS warning": func(t *testing.T, s policyScene) {
			s.wantSparedByALastMomentFix(t, func() { s.setSecret(t, "db") }, inEnv, withDNSWarning)
		},
		"just in time: a Secret volume": func(t *testing.T, s policyScene) {
			s.wantSparedByALastMomentFix(t, func() { s.setSecret(t, "db") }, examples.WithSecretVolume("db"))
		},
		"just in time: a pull Secret": func(t *testing.T, s policyScene) {
			s.wantSparedByALastMomentFix(t, func() { s.writeSecret(t, loginSecret("login", s.registry(), cluster.RegistryPassword)) },
				examples.WithImage(s.registry()+privateRepository), withPullSecret("login"))
		},
	}, func(scenes map[string]scene) manifests {
		var registries []string
		for _, s := range scenes {
			registries = append(registries, s.registry())
		}
		m := shippedPolicy(t, "diagnosis", "\nrules:\n", fmt.Sprintf(defaultRules, strings.Join(registries, ", ")))
		m.defaultFlags = true
		return m
	})
}

// awaitWarning returns the first that the Job gets.
func (s scene) awaitWarning(t *testing.T) (warning api.Warning) {
	t.Helper()
	s.awaitJob(t, "be warned", func(job *batchv1.Job) bool {
		warning = api.WarningIn(job.Annotations)
		return warning.ID != ""
	})
	return warning
}

func (s scene) awaitJob(t *testing.T, what string, done func(*batchv1.Job) bool) {
	t.Helper()
	err := wait.PollUntilContextTimeout(t.Context(), 5*time.Second, slowestEnding, true, func(context.Context) (bool, error) { return done(s.job(t, "job")), nil })
	if err != nil {
		t.Fatalf("the Job did not %s: %v\n%s", what, err, s.kubectl(t, "get", "events"))
	}
}

func (s policyScene) wantFailedInTheEnd(t *testing.T, reason api.Reason, options ...examples.PodOption) {
	t.Helper()
	s.start(t, batchv1.JobSpec{}, options...)
	warning := s.awaitWarning(t)
	s.awaitJob(t, "fail", jobrules.IsEnding)
	late := s.waitJobEnds(t, "job", string(reason)).Status.Conditions[0].LastTransitionTime.Sub(warning.Due.Truncate(time.Second))
	if t.Logf("failed %v after a wait of %v", late, warning.Due.Sub(warning.Since)); late < 0 {
		t.Error("that is before the wait was over")
	}
}

// wantSparedByALastMomentFix leaves the kubelet's last error showing when the wait ends.
func (s policyScene) wantSparedByALastMomentFix(t *testing.T, fix func(), options ...examples.PodOption) {
	t.Helper()
	s.start(t, batchv1.JobSpec{}, options...)
	time.Sleep(time.Until(s.awaitWarning(t).Due.Add(-3 * time.Second)))
	fix()
	s.awaitJob(t, "end", func(job *batchv1.Job) bool { return examples.OutcomeOf(job).Condition != "" })
	s.waitJobCompletes(t, 1, 0)
}

// cacheConfig is for Debian's docker-registry.
const cacheConfig = `version: 0.1
storage: {filesystem: {rootdirectory: /var/lib/%s}}
http: {addr: %q}
proxy: {remoteurl: "http://%s"}
`

// A real pull-through cache answers 404 while the registry behind it is down, on any runtime.
func TestStockBehindAPullThroughCache(t *testing.T) {
	buildWhy(t)
	loadController(t)
	unpacked := task.Out("tools", "docker-registry")
	noError(t, host.Unpack(t.Context(), "docker-registry", unpacked))
	const program = "/opt/podstartup/docker-registry"
	noError(t, testCluster.Node(cluster.Stock).Install(t.Context(), filepath.Join(unpacked, "usr/bin/docker-registry"), program))
	t.Parallel()

	outage := func(port int, because string, repositories ...string) func(*testing.T, policyScene) {
		return func(t *testing.T, s policyScene) {
			origin, cache := fmt.Sprint("127.0.0.1:", port), fmt.Sprint("127.0.0.1:", port+1)
			serve := func(unit, address string, argv ...string) {
				s.exec(t, append([]string{"systemd-run", "--collect", "--unit", unit}, argv...)...)
				cluster.Eventually(t, unit, func(ctx context.Context) error {
					_, err := s.node().Exec(ctx, "curl", "-fsS", "--noproxy", "*", "http://"+address+"/v2/")
					return err
				})
			}
			originUnit, cacheUnit, config := s.namespace+"-origin", s.namespace+"-cache", "/etc/podstartup/"+s.namespace+".yaml"
			startOrigin := func() {
				serve(originUnit, origin, "/opt/podstartup/registry", "-listen", origin, "-archive", "/opt/podstartup/images.tar")
			}
			// The cache does not start without its origin.
			startOrigin()
			noError(t, s.node().WriteFile(t.Context(), config, fmt.Appendf(nil, cacheConfig, s.namespace, cache, origin)))
			serve(cacheUnit, cache, program, "serve", config)
			s.execAtEnd(t, "systemctl", "stop", s.namespace+"-*")
			s.exec(t, "systemctl", "stop", originUnit)
			s.serveFrom(t, "http://"+cache)
			s.wantOutageSpared(t, because, startOrigin, repositories...)
		}
	}
	const unnamed = "not named in the policy"
	runUnderPolicy(t, cluster.Stock, map[string]func(*testing.T, policyScene){
		unnamed: outage(5100, "NoEvidence", publicRepository),
		"named by mistake, and several images fail": outage(5200, "RegistryFailing", severalRepositories...),
	}, func(scenes map[string]scene) manifests { return pullRules(scenes, unnamed) })
}

// TestOldExamples asks kubectl why about each example that this Kubernetes has the means for.
func TestOldExamples(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	bindTenant(t)
	var tooNew []string
	for _, example := range podExamples {
		if !example.Expect.AppliesTo(clusterOptions.Kubernetes) {
			tooNew = append(tooNew, example.Name)
			continue
		}
		// An older kubelet says that the sandbox is ready only once the pod's first pulls have ended.
		if example.Expect.Conditions[v1.PodReadyToStartContainers] == v1.ConditionTrue {
			delete(example.Expect.Conditions, v1.PodReadyToStartContainers)
		}
		t.Run(example.Name, func(t *testing.T) {
			t.Parallel()
			checkExample(t, example, cluster.Stock)
		})
	}
	t.Logf("%d of %d examples need a newer Kubernetes or containerd, and are not run: %s", len(tooNew), len(podExamples), strings.Join(tooNew, ", "))
}
