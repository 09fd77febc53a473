//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// setPolicy also touches the controller's pod, so that its kubelet writes the file at once.
func (c *installedController) setPolicy(t *testing.T, rules string) {
	t.Helper()
	home := scene{namespace: c.namespace}
	home.kubectl(t, "patch", "configmap/podstartup-policy-"+c.namespace, "--patch", fmt.Sprintf(`{"data": {"policy.yaml": %q}}`, withRules(rules).policy))
	home.kubectl(t, "annotate", "pods", "--all", "--overwrite", "touched="+time.Now().String())
}

// waitWarning returns the clock that the Job carries.
func (s scene) waitWarning(t *testing.T, name string) (warning api.Warning) {
	t.Helper()
	cluster.Eventually(t, "Job "+name+" to be warned", func(context.Context) error {
		if warning = api.WarningIn(s.job(t, name).Annotations); warning.ID == "" {
			return errors.New("it has no such annotation")
		}
		return nil
	})
	return warning
}

// TestWhatOutlastsALeader has a controller of its own, since it restarts that and spoils its policy.
func TestWhatOutlastsALeader(t *testing.T) {
	loadController(t)
	t.Parallel()
	const rules = "  - {match: {selector: slow}, wait: 1h, action: FailJob}\n  - {wait: 0s, action: FailJob}\n"
	s, m := newScene(t, cluster.Patched), withRules(rules)
	m.policy = strings.Replace(m.policy, roomy, "budget: {causes: 1, per: 1h}\n", 1)
	c := m.install(t, "--namespaces="+s.namespace)
	home := scene{namespace: c.namespace}

	s.submitAs(t, "slow", badImage, withLabel("slow"))
	s.submitAs(t, "first", examples.WithSecretEnv("first"))
	warning := s.waitWarning(t, "slow")
	s.waitFailedByPolicy(t, "first", api.ReasonSecretNotFound)

	// The new process finds the clock on the Job, and the budget on the Lease.
	c.apply(t, "--namespaces="+s.namespace, "-v=1")
	home.kubectl(t, "rollout", "status", "deployment/"+c.name, "--timeout=3m")
	s.submitAs(t, "second", examples.WithSecretEnv("second"))
	s.submitAs(t, "same", examples.WithSecretEnv("first"))
	s.waitFailedByPolicy(t, "same", api.ReasonSecretNotFound)
	wantText(t, s.waitEvent(t, api.EventActionHeld).Message, "OverBudget", `Secret "second"`)
	if now := s.waitWarning(t, "slow"); now != warning {
		t.Errorf("the warning was %v, and is %v", warning, now)
	}

	home.kubectl(t, "delete", "lease/"+controller.Name)
	home.kubectl(t, "wait", "lease/"+controller.Name, "--for=create", "--timeout=3m")

	c.setPolicy(t, strings.Replace(rules, "wait: 1h", "wait: 1d", 1))
	c.waitLog(t, "Refused the new policy", "nothing is ended")
	c.waitMetric(t, "podstartup_controller_policy_refused", nil)
	s.createJob(t, batchv1.JobSpec{}, examples.On(s.role), examples.WithSecretEnv("first"))
	s.waitAnyPod(t, ofJob("job"), examples.IsTrue)
	time.Sleep(overdue)
	s.wantJobActive(t)

	c.setPolicy(t, rules)
	s.waitFailedByPolicy(t, "job", api.ReasonSecretNotFound)
	s.waitFailedByPolicy(t, "second", api.ReasonSecretNotFound)
}
