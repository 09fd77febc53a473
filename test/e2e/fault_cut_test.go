//go:build e2e

package e2e

import (
	"fmt"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

func (s scene) createNamedJob(t *testing.T, name string, spec batchv1.JobSpec, options ...examples.PodOption) {
	t.Helper()
	job := newJob(spec, examples.On(s.role), together(options...))
	job.Name = name
	s.submit(t, job)
}

func ofJob(name string) examples.Predicate {
	return func(pod *v1.Pod) bool { return pod.Labels[batchv1.JobNameLabel] == name }
}

// wantUnharmed waits for the Job to complete with its first pod.
func (s scene) wantUnharmed(t *testing.T, name string) {
	t.Helper()
	s.waitJobEnds(t, name, batchv1.JobReasonCompletionsReached)
	if pod, found := runner.Pods(s.namespace).First(func(pod *v1.Pod) bool { return ofJob(name)(pod) && isEnded(pod) }); found {
		t.Errorf("pod %s was ended: %s", pod.Name, examples.Describe(pod.Pod))
	}
}

// The Secrets come while the node is cut off and still reads Ready, and then the wait ends.
func testCutOff(t *testing.T, s scene, node *cluster.Node) {
	actions, rules := []string{"FailJob", "FailPod", "Retry"}, ""
	for _, action := range actions {
		rules += fmt.Sprintf("  - {match: {selector: %s}, wait: 0s, action: %[1]s}\n", action)
	}
	c := withRules(rules+"  - {action: Keep}\n").install(t, "--namespaces="+s.namespace)
	jobs := map[string]string{"unmended": "FailJob"}
	s.createNamedJob(t, "unmended", batchv1.JobSpec{}, examples.WithSecretEnv("absent"))
	for i := range 2 * len(actions) {
		name := fmt.Sprint("late-", i)
		jobs[name] = actions[i%len(actions)]
		s.createNamedJob(t, name, batchv1.JobSpec{}, []examples.PodOption{examples.WithSecretEnv("late"), examples.WithSecretVolume("late")}[i%2])
	}
	pods := map[string]string{}
	for name := range jobs {
		pods[name] = s.waitAnyPod(t, ofJob(name), examples.IsTrue).Name
	}
	c.waitMetric(t, "leader_election_master_status", nil)

	noError(t, node.CutOff(t.Context(), overdue, func() {
		s.setSecret(t, "late")
		// The label is what makes a pod due, so a slow machine cannot put that before the cut.
		for name, action := range jobs {
			s.patch(t, pods[name], fmt.Sprintf(`{"metadata": {"labels": {%q: ""}}}`, action))
		}
	}))
	s.waitFailedByPolicy(t, "unmended", api.ReasonSecretNotFound)
	delete(jobs, "unmended")
	for name := range jobs {
		s.wantUnharmed(t, name)
	}
}

// The stock kubelet takes over pods that have a True. It is then cut off while their Secret comes, and tries from a stale cache once it is back.
func testCutOffAfterARollback(t *testing.T, s scene, node *cluster.Node) {
	const cut, mended = 35 * time.Second, 4
	c := withRules("  - {match: {selector: due, inferred: true}, wait: 0s, action: FailJob}\n  - {match: {inferred: true}, wait: 1h, action: FailJob}\n").
		install(t, "--namespaces="+s.namespace, "--outage-settle="+policy.DefaultOutageSettle.String())
	documented := failingOn(api.PodStartupAborted)
	s.createNamedJob(t, "pulls", documented, examples.WithSecretVolume("early"), examples.WithImage(cluster.SlowImage))
	s.createNamedJob(t, "exits-once", documented, examples.WithSecretEnv("early"), withHostPath("runs", "/srv/"+s.namespace, v1.HostPathDirectoryOrCreate),
		withMain(func(c *v1.Container) {
			c.Command = []string{"sh", "-c", "[ -e /mnt/runs/one ] || { touch /mnt/runs/one; exit 1; }"}
		}))
	var late []string
	for i := range mended {
		s.createNamedJob(t, fmt.Sprint("late-", i), documented, examples.WithSecretEnv(fmt.Sprint("late-", i)))
		late = append(late, s.waitAnyPod(t, ofJob(fmt.Sprint("late-", i)), examples.IsTrue).Name)
	}
	pulls := s.waitAnyPod(t, ofJob("pulls"), examples.IsTrue).Name
	s.waitAnyPod(t, ofJob("exits-once"), examples.IsTrue)
	const due = `{"metadata": {"labels": {"due": ""}}}`

	noError(t, node.StopKubelet(t.Context()))
	s.setSecret(t, "early")
	noError(t, node.SetKubelet(t.Context(), cluster.StockKubelet))
	t.Cleanup(func() { noError(t, node.SetKubelet(suite, cluster.PatchedKubelet, cluster.AllGates()...)) })
	s.wait(t, pulls, examples.HasSandbox, examples.IsTrue)
	s.patch(t, pulls, due)
	if job := s.waitJobEnds(t, "exits-once", batchv1.JobReasonCompletionsReached); job.Status.Failed != 1 {
		t.Errorf("the Job that exits once has %+v", job.Status)
	}
	awaitWhyText(t, why.ExitWait, []string{"to be pulled"}, "--namespace", s.namespace, "job/pulls")
	c.waitMetric(t, stuckMetric, cluster.Labels{"reason": "SecretNotFound"})

	noError(t, node.CutOff(t.Context(), cut, func() {
		for i, pod := range late {
			s.setSecret(t, fmt.Sprint("late-", i))
			s.patch(t, pod, due)
		}
	}))
	for i := range mended {
		s.wantUnharmed(t, fmt.Sprint("late-", i))
	}
	c.waitMetric(t, sparedMetric, cluster.Labels{"because": "AfterOutage"})
	checkStillPending(t, s.history(pulls))
}
