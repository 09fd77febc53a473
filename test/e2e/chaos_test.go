//go:build e2e && chaos

package e2e

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// chaosPatience covers the settle time, and a stock kubelet that has thinned a pod's events to one in five minutes.
const chaosPatience = 12 * time.Minute

// TestChaos runs Jobs on a stock control plane, a patched worker and a stock worker, while all of them and the controller fail.
// SEEDS lists the seeds. CONTROLLER names another build to try, and ACTIONS the actions that it knows.
func TestChaos(t *testing.T) {
	program := os.Getenv("CONTROLLER")
	if program == "" {
		var err error
		program, err = testCluster.Build(t.Context(), controller.Name)
		noError(t, err)
	}
	worker := testCluster.Node(cluster.Scratch)
	noError(t, worker.SetKubelet(t.Context(), cluster.StockKubelet))
	t.Cleanup(func() { noError(t, worker.SetKubelet(suite, cluster.PatchedKubelet, cluster.AllGates()...)) })
	for word := range strings.FieldsSeq(cmp.Or(os.Getenv("SEEDS"), "1 2 3")) {
		seed, err := strconv.ParseUint(word, 10, 64)
		noError(t, err)
		t.Run(word, func(t *testing.T) { runChaos(t, rand.New(rand.NewPCG(seed, 0)), program) })
	}
}

// chaos is one run.
type chaos struct {
	scene
	t     *testing.T
	start time.Time
	work  sync.WaitGroup

	mu sync.Mutex
	// created has when each Job was about to be made, and late the Jobs whose object an outage kept out until their wait was over.
	created map[*plannedJob]time.Time
	late    map[*plannedJob]bool
	// evicted has the names of the pods that the test itself has ended.
	evicted map[string]bool
}

// at runs a step at that time of the run.
func (c *chaos) at(when time.Duration, step func(context.Context) error) {
	c.work.Go(func() {
		time.Sleep(time.Until(c.start.Add(when)))
		if err := step(c.t.Context()); err != nil {
			c.t.Error(err)
		}
	})
}

func runChaos(t *testing.T, r *rand.Rand, program string) {
	c := &chaos{scene: newScene(t, cluster.Patched), t: t, created: map[*plannedJob]time.Time{}, late: map[*plannedJob]bool{}, evicted: map[string]bool{}}
	t.Cleanup(func() {
		noError(t, testCluster.Client.BatchV1().Jobs(c.namespace).
			DeleteCollection(suite, metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}, metav1.ListOptions{}))
	})
	c.limitStorage(t, chaosQuota)
	serveFrom := func(address string) {
		for _, node := range testCluster.Nodes {
			c.on(node.Role).serveBehindAMirror(t, address)
		}
	}
	serveFrom(nothingListens)
	kill := c.startController(program)
	c.start = time.Now()

	var jobs []*plannedJob
	for i := range chaosJobs {
		p := planJob(r, c.namespace, i)
		jobs = append(jobs, p)
		c.at(p.arrives, func(ctx context.Context) error { return c.submit(ctx, p) })
		if p.evictAfter > 0 {
			c.at(p.arrives+p.evictAfter, func(ctx context.Context) error { return c.evict(ctx, p) })
		}
	}
	for _, role := range []cluster.Role{cluster.Patched, cluster.Scratch} {
		node := testCluster.Node(role)
		for _, fault := range planNodeFaults(r) {
			t.Logf("%s: at %v, cut off for %v (0s kills the kubelet)", role, fault.at.Round(time.Second), fault.cut.Round(time.Second))
			c.at(fault.at, func(ctx context.Context) error {
				if fault.cut > 0 {
					return node.CutOff(ctx, fault.cut, func() {})
				}
				_, err := node.Exec(ctx, "systemctl", "kill", "--kill-whom=main", "--signal=KILL", "kubelet")
				return err
			})
		}
	}
	// Pods that come meanwhile fit no node for longer than their wait.
	taintAt := between(r, 30*time.Second, 60*time.Second)
	t.Logf("%s: tainted at %v, for %v", cluster.Scratch, taintAt.Round(time.Second), chaosWait+10*time.Second)
	c.at(taintAt, func(ctx context.Context) error {
		node := testCluster.Node(cluster.Scratch).Name
		_, errTaint := testCluster.Kubectl(ctx, "taint", "node", node, "dedicated=others:NoSchedule")
		time.Sleep(chaosWait + 10*time.Second)
		_, errLift := testCluster.Kubectl(suite, "taint", "node", node, "dedicated-")
		return errors.Join(errTaint, errLift)
	})
	// An outage holds the controller back for the settle time. Were it early, the controller would never be free to act among the faults.
	outageAt, outage := between(r, 120*time.Second, 145*time.Second), between(r, 5*time.Second, 20*time.Second)
	t.Logf("API server: at %v, away for %v", outageAt.Round(time.Second), outage.Round(time.Second))
	c.at(outageAt, func(ctx context.Context) error {
		err := testCluster.StopAPIServer(ctx)
		time.Sleep(outage)
		return errors.Join(err, testCluster.StartAPIServer(suite))
	})
	for range chaosKills {
		at := between(r, 100*time.Second, chaosLength)
		t.Logf("controller: killed at %v", at.Round(time.Second))
		c.at(at, func(context.Context) error { kill <- struct{}{}; return nil })
	}
	time.Sleep(time.Until(c.start.Add(outageEnds)))
	serveFrom(nodesRegistry)
	c.work.Wait()
	c.judge(jobs)
}

// startController runs it on the host, and starts it again whenever the channel has it killed.
func (c *chaos) startController(program string) chan<- struct{} {
	rules := fmt.Sprintf("  - {match: {reasons: [QuotaExceeded], inferred: true}, wait: %v, action: FailJob}\n", chaosWait)
	for action := range strings.FieldsSeq(cmp.Or(os.Getenv("ACTIONS"), "FailJob FailPod Retry")) {
		rules += fmt.Sprintf("  - {match: {selector: %s, inferred: true}, wait: %v, action: %[1]s}\n", action, chaosWait)
	}
	registries := []string{c.registry()}
	for i := range chaosJobs {
		registries = append(registries, registryOf(fmt.Sprint("job-", i)))
	}
	rules += fmt.Sprintf("  - {match: {inferred: true}, wait: %v, action: Retry}\n", chaosWait)
	rules += fmt.Sprintf("cluster: {fixedNodes: true, largestNode: {cpu: 96}, registries: [%s]}\n", strings.Join(registries, ", "))
	file := filepath.Join(c.t.TempDir(), "policy.yaml")
	noError(c.t, errors.Join(os.WriteFile(file, []byte(withRules(rules).policy), 0o600), os.MkdirAll(task.Out("logs"), 0o755)))
	log, err := os.Create(task.Out("logs", c.namespace+".log"))
	noError(c.t, err)
	c.t.Logf("The controller's log is %s", log.Name())

	kill, stopped := make(chan struct{}), make(chan struct{})
	c.t.Cleanup(func() { <-stopped })
	go func() {
		defer close(stopped)
		defer log.Close()
		for c.t.Context().Err() == nil {
			ctx, cancel := context.WithCancel(c.t.Context())
			cmd := exec.CommandContext(ctx, program, "--kubeconfig="+testCluster.Kubeconfig, "--policy="+file, "--namespaces="+c.namespace,
				"--metrics-bind-address=0", "--health-probe-bind-address=0", "-v=1")
			cmd.Stderr = log
			go func() {
				select {
				case <-kill:
					cancel()
				case <-ctx.Done():
				}
			}()
			if err := cmd.Run(); ctx.Err() == nil {
				c.t.Errorf("the controller exited by itself: %v", err)
			}
			cancel()
			time.Sleep(time.Second)
		}
	}()
	return kill
}

// submit creates the Job, and the object that it needs when the plan says.
func (c *chaos) submit(ctx context.Context, p *plannedJob) error {
	core, meta := testCluster.Client.CoreV1(), metav1.ObjectMeta{Name: p.job.Name}
	provide := func(ctx context.Context) (err error) {
		if p.shape == "mixed" {
			if err := c.makePath(ctx, p, cluster.Patched); err != nil {
				return err
			}
		}
		switch p.reason {
		case api.ReasonSecretNotFound:
			_, err = core.Secrets(c.namespace).Create(ctx, &v1.Secret{ObjectMeta: meta}, metav1.CreateOptions{})
		case api.ReasonPullSecretNotFound:
			_, err = core.Secrets(c.namespace).Create(ctx, loginSecret(p.name, registryOf(p.name), cluster.RegistryPassword), metav1.CreateOptions{})
		case api.ReasonServiceAccountNotFound:
			_, err = core.ServiceAccounts(c.namespace).Create(ctx, &v1.ServiceAccount{ObjectMeta: meta}, metav1.CreateOptions{})
		case api.ReasonConfigMapNotFound:
			_, err = core.ConfigMaps(c.namespace).Create(ctx, &v1.ConfigMap{ObjectMeta: meta}, metav1.CreateOptions{})
		}
		return client.IgnoreAlreadyExists(err)
	}
	if p.shape == "mixed" {
		if err := c.makePath(ctx, p, cluster.Scratch); err != nil {
			return err
		}
	}
	if p.fate == healthy {
		if err := cluster.Poll(ctx, "the object of "+p.job.Name, provide); err != nil {
			return err
		}
	}
	created := time.Now()
	err := errors.Join(c.createJob(ctx, p.producer), c.createJob(ctx, p.job))
	if err == nil && p.fate == mended {
		time.Sleep(time.Until(created.Add(p.mendAfter)))
		if p.producer != nil {
			c.awaitEnd(ctx, p.producer.Name)
		}
		err = cluster.Poll(ctx, "the object of "+p.job.Name, provide)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.created[p], c.late[p] = created, p.fate == mended && p.producer == nil && time.Since(created) > chaosWait
	return err
}

func (c *chaos) makePath(ctx context.Context, p *plannedJob, role cluster.Role) error {
	_, err := testCluster.Node(role).Exec(ctx, "mkdir", "-p", chaosPath+c.namespace+"/"+p.name)
	return err
}

// createJob takes nil for none.
func (c *chaos) createJob(ctx context.Context, job *batchv1.Job) error {
	if job == nil {
		return nil
	}
	return cluster.Poll(ctx, job.Name, func(ctx context.Context) error {
		_, err := testCluster.Client.BatchV1().Jobs(c.namespace).Create(ctx, job, metav1.CreateOptions{})
		return client.IgnoreAlreadyExists(err)
	})
}

// awaitEnd gives up after chaosPatience, which the judge then reports.
func (c *chaos) awaitEnd(ctx context.Context, name string) {
	_ = wait.PollUntilContextTimeout(ctx, time.Second, chaosPatience, true, func(context.Context) (bool, error) {
		_, done := runner.Pods(c.namespace).First(func(pod *v1.Pod) bool { return ofJob(name)(pod) && pod.Status.Phase == v1.PodSucceeded })
		return done, nil
	})
}

// evict takes one of the Job's pods, which is the healthy index if it has indexes.
func (c *chaos) evict(ctx context.Context, p *plannedJob) error {
	pod, found := runner.Pods(c.namespace).First(func(pod *v1.Pod) bool {
		return ofJob(p.name)(pod) && cmp.Or(pod.Annotations[batchv1.JobCompletionIndexAnnotation], "0") == "0"
	})
	if !found {
		return nil
	}
	// A pod that is ended already is the oracle's to judge.
	if last := c.history(pod.Name).Last(); isEnded(last.Pod) || last.Status.Phase == v1.PodSucceeded {
		return nil
	}
	c.mu.Lock()
	c.evicted[pod.Name] = true
	c.mu.Unlock()
	return cluster.Poll(ctx, "the eviction of "+pod.Name, func(ctx context.Context) error {
		return client.IgnoreNotFound(testCluster.Client.CoreV1().Pods(c.namespace).EvictV1(ctx, &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Name: pod.Name}}))
	})
}

// judge waits for every Job to end, and compares each with its plan.
func (c *chaos) judge(plans []*plannedJob) {
	calm, jobs := c.start.Add(chaosLength), map[string]*batchv1.Job{}
	// A Job that never ends is reported below.
	_ = wait.PollUntilContextTimeout(c.t.Context(), 2*time.Second, chaosPatience, true, func(ctx context.Context) (bool, error) {
		list, err := testCluster.Client.BatchV1().Jobs(c.namespace).List(ctx, metav1.ListOptions{})
		ended := 0
		for i := range list.Items {
			if jobs[list.Items[i].Name] = &list.Items[i]; examples.OutcomeOf(&list.Items[i]).Condition != "" {
				ended++
			}
		}
		return err == nil && ended == len(list.Items), nil
	})

	var harmed, missed, late, lost, unrecorded, endedAmongFaults int
	for _, p := range plans {
		job := jobs[p.job.Name]
		if job == nil {
			c.t.Fatalf("%v does not exist", p)
		}
		if c.lostToAKill(job) {
			lost++
			continue
		}
		if err := c.harm(p, job); err != nil {
			harmed++
			c.t.Errorf("HARMED %v: %v", p, err)
		}
		if c.late[p] {
			late++
		}
		if p.fate != broken {
			continue
		}
		cause := job.Annotations[api.ReasonAnnotation]
		// The record comes after the ending, so a kill or an outage can fall between the two. The mark then has the cause.
		if marked, found := runner.Pods(c.namespace).First(func(pod *v1.Pod) bool { return ofJob(job.Name)(pod) && isAborted(pod) }); found && cause == "" {
			aborted, _ := api.Aborted(marked.Pod)
			cause = string(aborted.Reason)
			unrecorded++
		}
		if err := wrongEnding(p, job, api.Reason(cause)); err != nil {
			missed++
			c.t.Errorf("MISSED %v: %v", p, err)
		} else if job.Status.Conditions[0].LastTransitionTime.Time.Before(calm) {
			endedAmongFaults++
		}
	}
	c.t.Logf("%d Jobs: %d harmed, %d broken ones not ended rightly, %d ended while the faults lasted. An outage made %d mends late, and a kill cost %d Jobs a start. The last Job ended %v after the faults.",
		len(plans), harmed, missed, endedAmongFaults, late, lost, time.Since(calm).Round(time.Second))
	c.t.Logf("%d pods were evicted, and %d Jobs lack the record of their cause.", len(c.evicted), unrecorded)
	// Few endings are under way at any one moment, so allow one for each kill and one for the outage.
	if unrecorded > chaosKills+1 {
		c.t.Error("more records are lost than the faults explain")
	}
	// A run in which the controller never acts, or that judges few Jobs, shows nothing.
	if lost > len(plans)/20 || endedAmongFaults == 0 {
		c.t.Errorf("%d Jobs are left out, and %d were ended while the faults lasted", lost, endedAmongFaults)
	}
}

// lostToAKill reports whether the test itself failed one of the Job's pods, with no part played by the controller.
// Killing any kubelet cancels the container starts that are under way.
func (c *chaos) lostToAKill(job *batchv1.Job) bool {
	pods := slices.DeleteFunc(slices.Clone(runner.Pods(c.namespace)), func(pod examples.Version) bool { return !ofJob(job.Name)(pod.Pod) })
	return !pods.Ever(isAborted) && job.Annotations[api.ReasonAnnotation] == "" && pods.Ever(func(pod *v1.Pod) bool {
		return slices.ContainsFunc(examples.ContainerStatuses(pod), func(s v1.ContainerStatus) bool {
			return s.State.Terminated != nil && s.State.Terminated.Reason == "StartError"
		})
	})
}

// harm says what was ended that should not have been. A mend that the outage made late gets no allowance, since the controller waits an outage out.
func (c *chaos) harm(p *plannedJob, job *batchv1.Job) error {
	for _, pod := range runner.Pods(c.namespace) {
		if !ofJob(job.Name)(pod.Pod) || !isEnded(pod.Pod) || c.evicted[pod.Name] && !isAborted(pod.Pod) {
			continue
		}
		if p.fate != broken || p.halfBroken && pod.Annotations[batchv1.JobCompletionIndexAnnotation] == "0" {
			return fmt.Errorf("pod %s was ended at %v: %s", pod.Name, pod.Seen.Sub(c.start).Round(time.Second), examples.Describe(pod.Pod))
		}
		if waited := pod.Seen.Sub(c.created[p]); waited < chaosWait {
			return fmt.Errorf("pod %s was ended after only %v", pod.Name, waited)
		}
	}
	// A Job may have no pod to tell by. The API drops fractions of a second.
	if conditions := job.Status.Conditions; p.fate == broken && len(conditions) > 0 && conditions[0].LastTransitionTime.Sub(c.created[p]) < chaosWait-time.Second {
		return fmt.Errorf("it was ended before its wait was over: %+v", conditions[0])
	}
	if p.fate != broken && (examples.OutcomeOf(job).Condition != batchv1.JobComplete || job.Status.Failed > 0 && p.evictAfter == 0) {
		return fmt.Errorf("it has %+v", examples.OutcomeOf(job))
	}
	if p.halfBroken && examples.OutcomeOf(job).Condition != "" && job.Status.Succeeded == 0 {
		return errors.New("its healthy index did not finish")
	}
	if p.producer != nil && p.fate == broken && len(job.Status.Conditions) > 0 {
		// Its failure would have ended the producer, in a real JobSet.
		done, found := runner.Pods(c.namespace).First(func(pod *v1.Pod) bool { return ofJob(p.producer.Name)(pod) && pod.Status.Phase == v1.PodSucceeded })
		if failed := job.Status.Conditions[0].LastTransitionTime; !found || failed.Time.Before(done.Seen) {
			return fmt.Errorf("it was failed at %v, before its producer was done", failed)
		}
	}
	return nil
}

func wrongEnding(p *plannedJob, job *batchv1.Job, cause api.Reason) error {
	// Either of a mixed Job's causes may lead.
	if p.shape == "mixed" && cause == api.ReasonHostPathUnavailable {
		p.reason = api.ReasonHostPathUnavailable
	}
	want := string(p.reason)
	switch {
	case p.action == policy.FailJob:
	case job.Spec.PodFailurePolicy != nil:
		want = batchv1.JobReasonPodFailurePolicy
	default:
		want = batchv1.JobReasonBackoffLimitExceeded
	}
	if got := examples.OutcomeOf(job); got.Reason != want || cause != p.reason {
		return fmt.Errorf("it has %+v and the cause %q, want %s", got, cause, want)
	}
	return nil
}
