//go:build fleet

package fleet

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/test/examples"
	"github.com/podstartup/podstartup/test/manual"
)

// A node takes several times as long to come as any rule waits.
const nodeDelay, shortWait = 60 * time.Second, "10s"

// anyCause is wider than any policy that we show.
const anyCause = manual.PolicyHead + "rules: [{match: {inferred: true}, wait: " + shortWait + ", action: FailJob}]\nbudget: {causes: 1000}\n"

const nodePool = `apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: %[1]s}
spec:
  limits: {cpu: %[3]d}
  disruption: {consolidationPolicy: WhenEmpty, consolidateAfter: 0s, budgets: [{nodes: 100%%}]}
  template:
    metadata:
      labels: {pool: %[1]s}
    spec:
      nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: slow}
      requirements:
        - {key: karpenter.kwok.sh/instance-cpu, operator: In, values: ["%[2]d"]}
        - {key: kubernetes.io/os, operator: In, values: [linux]}
        - {key: size, operator: In, values: [a, b]}
`

func freePort(t *testing.T) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	noError(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func (f *fleet) startKarpenter(t *testing.T) {
	t.Helper()
	dir := moduleDir(t, "sigs.k8s.io/karpenter")
	_, err := f.Kubectl(t.Context(), "apply", "--server-side", "-f", filepath.Join(dir, "kwok/charts/crds"), "-f", filepath.Join(dir, "kwok/apis/crds"))
	noError(t, err)
	f.apply(t, fmt.Sprintf("{apiVersion: karpenter.kwok.sh/v1alpha1, kind: KWOKNodeClass, metadata: {name: slow}, spec: {nodeRegistrationDelay: %v}}", nodeDelay))
	f.run("karpenter", f.command(program("karpenter"), "--disable-leader-election",
		fmt.Sprint("--metrics-port=", freePort(t)), fmt.Sprint("--health-probe-port=", freePort(t))))
}

func writePolicy(t *testing.T, text string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "policy.yaml")
	noError(t, os.WriteFile(file, []byte(text), 0o600))
	return file
}

func (f *fleet) startController(t *testing.T, name, policy string, namespaces []string) {
	t.Helper()
	f.run(name, f.command(f.Bin("podstartup-controller"), "--policy="+writePolicy(t, policy), "--namespaces="+strings.Join(namespaces, ","),
		"--blocked-grace="+shortWait, "--metrics-bind-address=0", "--health-probe-bind-address=0"))
}

var waitOfARule = regexp.MustCompile(`\bwait: \w+`)

func TestAutoscaler(t *testing.T) {
	noError(t, task.BuildPinned(t.Context(), pins(), task.Host(), "sigs.k8s.io/karpenter/kwok", program("karpenter")))
	f := start(t, "garbagecollector", "podgc")
	// With no node at all, the scheduler's message would give the case away.
	f.createNodes(t, 1, "system")
	f.startKarpenter(t)
	healthy := []string{"burst-a", "burst-b", "limit", "replaced"}
	f.createNamespaces(t, append(healthy, "large")...)

	policies, err := manual.Policies()
	noError(t, err)
	// The docs say that this line is only for a cluster with no autoscaler.
	policies = slices.DeleteFunc(policies, func(p manual.Excerpt) bool { return strings.Contains(p.Text, "\n  fixedNodes: true") })
	for i, shown := range policies {
		text := strings.ReplaceAll(waitOfARule.ReplaceAllString(shown.Text, "wait: "+shortWait), "dryRun: true", "dryRun: false")
		f.startController(t, fmt.Sprint("controller-", i), text, healthy)
	}
	// Karpenter's largest instance has 256 CPUs.
	f.startController(t, "controller", anyCause+"cluster: {largestNode: {cpu: 256}}", append(healthy, "large"))
	t.Logf("One controller runs for each of the %d policies that are shown, and one acts on any cause", len(policies))

	for name, test := range map[string]func(*testing.T){
		"a burst on a pool at zero":    f.testBurst,
		"a pool at its limit":          f.testLimit,
		"a node is replaced":           f.testReplacement,
		"a Job above the largest node": f.testTooLarge,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}

func (f *fleet) testBurst(t *testing.T) {
	const jobs = 200
	namespaces := []string{"burst-a", "burst-b"}
	f.apply(t, fmt.Sprintf(nodePool, "burst", 16, 1000))
	f.createJobs(t, jobs, func(i int) *batchv1.Job { return newJob(namespaces[i%2], fmt.Sprint("job-", i), "burst", "1") })

	time.Sleep(nodeDelay / 3)
	nominated, err := f.Client.CoreV1().Events("").List(t.Context(), metav1.ListOptions{FieldSelector: "reason=Nominated"})
	noError(t, err)
	told := slices.DeleteFunc(nominated.Items, func(e v1.Event) bool { return !slices.Contains(namespaces, e.Namespace) })
	// Only the policy's word stands between these Jobs and their end.
	preview, err := task.Output(f.Command(t.Context(), "podstartup-controller", "check", "--preview", "--namespaces="+strings.Join(namespaces, ","),
		writePolicy(t, anyCause+"cluster: {fixedNodes: true}")))
	noError(t, err)
	atRisk := strings.Count(preview, "FailJob")
	if t.Logf("Karpenter has told %d of %d pods that a node is coming. A false fixedNodes would fail %d Jobs", len(told), jobs, atRisk); atRisk == 0 {
		t.Errorf("no Job is at risk, so the test shows nothing:\n%s", preview)
	}
	f.followToTheEnd(t, namespaces, func(*v1.Pod) bool { return true })
}

// The pool has room for one node. Two Jobs wait for room on it, and one for a node of another kind.
func (f *fleet) testLimit(t *testing.T) {
	f.apply(t, fmt.Sprintf(nodePool, "limit", 2, 2))
	ofSize := func(name, size string) func(int) *batchv1.Job {
		return func(i int) *batchv1.Job {
			job := newJob("limit", fmt.Sprint(name, i), "limit", "1500m")
			job.Spec.Template.Spec.NodeSelector["size"] = size
			return job
		}
	}
	f.createJobs(t, 3, ofSize("same-", "a"))
	running := f.awaitRunning(t, "limit")
	f.createJobs(t, 1, ofSize("other-", "b"))
	since := time.Now()
	said := f.followToTheEnd(t, []string{"limit"}, func(pod *v1.Pod) bool { return pod.Name != running.Name || time.Since(since) > nodeDelay })
	wantSaid(t, said, "a node pool is at its limit")
}

// One Job works on the pool's only node, and another queues behind it by anti-affinity.
func (f *fleet) testReplacement(t *testing.T) {
	f.apply(t, fmt.Sprintf(nodePool, "replaced", 4, 4))
	f.createJobs(t, 2, func(i int) *batchv1.Job {
		job := newJob("replaced", fmt.Sprint("job-", i), "replaced", "1")
		job.Spec.Template.Spec.Affinity = &v1.Affinity{PodAntiAffinity: &v1.PodAntiAffinity{
			RequiredDuringSchedulingIgnoredDuringExecution: []v1.PodAffinityTerm{{TopologyKey: v1.LabelHostname, LabelSelector: &metav1.LabelSelector{}}},
		}}
		return job
	})
	old := f.awaitRunning(t, "replaced").Spec.NodeName
	noError(t, f.Client.CoreV1().Nodes().Delete(t.Context(), old, metav1.DeleteOptions{}))
	said := f.followToTheEnd(t, []string{"replaced"}, func(pod *v1.Pod) bool { return pod.Spec.NodeName != old })
	wantSaid(t, said, "didn't match Pod's node affinity/selector|untolerated taint")
}

func (f *fleet) testTooLarge(t *testing.T) {
	f.apply(t, fmt.Sprintf(nodePool, "large", 256, 1000))
	f.createJobs(t, 1, func(int) *batchv1.Job { return newJob("large", "job", "large", "300") })
	await(t, 2*time.Second, func() error {
		job, err := f.Client.BatchV1().Jobs("large").Get(t.Context(), "job", metav1.GetOptions{})
		if err == nil && examples.OutcomeOf(job).Reason != string(api.ReasonRequestTooLarge) {
			return fmt.Errorf("the Job has %+v", job.Status)
		}
		return err
	})
}

func (f *fleet) runningPods(t *testing.T, namespace string) []v1.Pod {
	t.Helper()
	pods, err := f.Client.CoreV1().Pods(namespace).List(t.Context(), metav1.ListOptions{FieldSelector: "status.phase=Running"})
	noError(t, err)
	return pods.Items
}

func (f *fleet) awaitRunning(t *testing.T, namespace string) (pod v1.Pod) {
	t.Helper()
	await(t, time.Second, func() error {
		running := f.runningPods(t, namespace)
		if len(running) == 0 {
			return errors.New("no pod runs")
		}
		pod = running[0]
		return nil
	})
	return pod
}

// followToTheEnd lets each running pod succeed once it may, until every Job is complete. Meanwhile kubectl why must never say Act,
// and no owner may be warned. It returns the messages with which kubectl why has said Wait.
func (f *fleet) followToTheEnd(t *testing.T, namespaces []string, mayFinish func(*v1.Pod) bool) (said []string) {
	t.Helper()
	await(t, 3*time.Second, func() (lacking error) {
		for _, namespace := range namespaces {
			said = append(said, f.wantNoAct(t, namespace)...)
			for _, pod := range f.runningPods(t, namespace) {
				if mayFinish(&pod) {
					_, err := f.Client.CoreV1().Pods(namespace).Patch(t.Context(), pod.Name, types.MergePatchType, []byte(succeeded), metav1.PatchOptions{}, "status")
					noError(t, err)
				}
			}
			lacking = errors.Join(lacking, f.checkComplete(t, namespace))
		}
		return lacking
	})
	for _, namespace := range namespaces {
		warnings, err := f.Client.CoreV1().Events(namespace).List(t.Context(), metav1.ListOptions{FieldSelector: "reason=" + api.EventActionPending})
		if noError(t, err); len(warnings.Items) > 0 {
			t.Errorf("%d Jobs were warned, such as: %s", len(warnings.Items), warnings.Items[0].Message)
		}
	}
	t.Logf("Every Job has completed. kubectl why said Wait %d times, and never Act", len(said))
	return said
}

const succeeded = `{"status": {"phase": "Succeeded", "containerStatuses": [{"name": "main", "state": {"terminated": {"exitCode": 0}}}]}}`

func (f *fleet) checkComplete(t *testing.T, namespace string) (lacking error) {
	t.Helper()
	jobs, err := f.Client.BatchV1().Jobs(namespace).List(t.Context(), metav1.ListOptions{})
	noError(t, err)
	for _, job := range jobs.Items {
		switch examples.OutcomeOf(&job).Condition {
		case batchv1.JobFailed:
			t.Fatalf("Job %s is lost: %+v", job.Name, job.Status)
		case "":
			lacking = fmt.Errorf("the Job %s has %+v", job.Name, job.Status)
		}
	}
	return lacking
}

func (f *fleet) wantNoAct(t *testing.T, namespace string) (waits []string) {
	t.Helper()
	// The exit code is the verdict, which the report has too.
	out, exit := task.Output(f.Command(t.Context(), "kubectl-why", "jobs", "--namespace", namespace, "-o", "json"))
	var report why.Report
	if err := json.Unmarshal([]byte(out), &report); err != nil {
		t.Fatal(errors.Join(err, exit))
	}
	for _, d := range report.Items {
		switch d.Verdict {
		case diagnose.Act:
			events, _ := f.Kubectl(t.Context(), "get", "events", "--namespace", namespace, "--field-selector=involvedObject.name="+d.Blocker.Source.Name)
			t.Fatalf("kubectl why says Act of %s: %+v\n%s", d.Object, d.Blocker, events)
		case diagnose.Wait:
			waits = append(waits, d.Blocker.Message)
		}
	}
	return waits
}

// wantSaid shows that the case has come about.
func wantSaid(t *testing.T, said []string, pattern string) {
	t.Helper()
	if !slices.ContainsFunc(said, regexp.MustCompile(pattern).MatchString) {
		t.Errorf("kubectl why never said %q, only %q", pattern, slices.Compact(slices.Sorted(slices.Values(said))))
	}
}
