//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// stockRules come before the shipped ones. The kubelet tries a mount about 32 s and 64 s after the first time.
const stockRules = `
rules:
  - {match: {selector: between-mounts, inferred: true}, wait: 45s, action: FailJob}
  - {match: {selector: any-cause, inferred: true}, wait: 0s, action: FailJob}
`

// TestPolicyOnTheStockKubelet runs config/diagnosis with short waits.
func TestPolicyOnTheStockKubelet(t *testing.T) {
	buildWhy(t)
	loadController(t)
	t.Parallel()
	fails := func(reason api.Reason, options ...examples.PodOption) func(*testing.T, policyScene) {
		return func(t *testing.T, s policyScene) {
			s.start(t, batchv1.JobSpec{}, options...)
			s.waitFailedByPolicy(t, "job", reason)
			awaitWhy(t, func(d diagnose.Diagnosis) bool { return blockedBy(reason, 1)(d) && d.Blocker.Inferred }, "--namespace", s.namespace, "job/job")
		}
	}
	claim := v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: "data"}}
	runUnderPolicy(t, cluster.Stock, map[string]func(*testing.T, policyScene){
		"a bad image name":    fails(api.ReasonInvalidImageName, badImage),
		"a Secret in env":     fails(api.ReasonSecretNotFound, examples.WithSecretEnv("db")),
		"a Secret volume":     fails(api.ReasonSecretNotFound, examples.WithSecretVolume("db")),
		"an absent claim":     fails(api.ReasonClaimNotFound, examples.WithVolume("data", claim)),
		"a missing image":     fails(api.ReasonImageUnavailable, examples.WithImage(cluster.AbsentImage)),
		"no such node":        fails(api.ReasonNodeConstraints, withLabel("any-cause"), examples.On("none")),
		"a late Secret":       testMendedBetweenMounts,
		"a passing API fault": testPassingFaultFailsNoJob,
		"no rule opts in":     testNothingInferredActsUnasked,
	}, func(map[string]scene) manifests {
		return shippedPolicy(t, "diagnosis", "\nrules:\n", stockRules, "wait: 5m", "wait: 2s", "wait: 10m", "wait: 2s")
	})
}

func (s scene) waitMountError(t *testing.T, text string) {
	t.Helper()
	noError(t, runner.Wait(t.Context(), s.namespace, func() error {
		for _, event := range runner.Events(s.namespace, "FailedMount") {
			if strings.Contains(event.Message, text) {
				return nil
			}
		}
		return fmt.Errorf("no mount has failed with %q", text)
	}))
}

// When the wait ends the Secret exists, but the kubelet's last word is still that it does not.
func testMendedBetweenMounts(t *testing.T, s policyScene) {
	noError(t, testCluster.GrantNodeReads(t.Context(), s.namespace))
	s.start(t, batchv1.JobSpec{}, examples.WithSecretVolume("db"), withLabel("between-mounts"))
	// By the kubelet's clock, since its events can come after the next try.
	started := s.waitAnyPod(t, func(pod *v1.Pod) bool { return pod.Status.StartTime != nil }).Status.StartTime
	time.Sleep(time.Until(started.Add(40 * time.Second)))
	s.setSecret(t, "db")
	s.waitMountError(t, `secret "db" not found`)
	s.waitJobCompletes(t, 1, 0)
}

func testPassingFaultFailsNoJob(t *testing.T, s policyScene) {
	s.setSecret(t, "db")
	noError(t, testCluster.DenyNodeSecretReads(t.Context(), s.namespace))
	s.start(t, batchv1.JobSpec{}, examples.WithSecretVolume("db"), withLabel("any-cause"))
	s.waitMountError(t, "failed to sync secret cache")
	s.controller.waitMetric(t, "leader_election_master_status", nil)
	time.Sleep(overdue)
	noError(t, testCluster.AllowNodeSecretReads(t.Context(), s.namespace))
	s.waitJobCompletes(t, 1, 0)
}

func testNothingInferredActsUnasked(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, withHostPath("data", "/srv/"+s.namespace, v1.HostPathDirectory))
	s.controller.waitMetric(t, "podstartup_controller_stuck_pods", cluster.Labels{"namespace": s.namespace, "reason": "HostPathUnavailable"})
	time.Sleep(overdue)
	checkStillPending(t, runner.Pods(s.namespace))
	s.wantNoDeadline(t)
}
