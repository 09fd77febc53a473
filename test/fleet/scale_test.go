//go:build fleet

package fleet

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/procfs"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/yaml"

	"github.com/podstartup/podstartup/internal/controller/observe"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const (
	namespaces = 100
	// Each node has this many pods waiting for it. For each nodesPerStuckJob nodes there is one Job that can never run.
	waitingPerNode, nodesPerStuckJob = 2, 50
	// nodesListed is how often the controller lists the nodes while pods wait, with cluster.fixedNodes.
	nodesListed = 2 * time.Minute
	// requestsPerEnding bounds the requests for one Job, from its warning to its record.
	requestsPerEnding = 25

	// everyDeclaration makes the controller read the most that it can.
	everyDeclaration = "cluster: {fixedNodes: true, largestNode: {cpu: 64}, registries: [registry.example.com]}"
)

// TestScale fills every node, and has twice as many Jobs wait for room. It then adds a few that can never run. NODES lists the sizes.
func TestScale(t *testing.T) {
	for word := range strings.FieldsSeq(cmp.Or(os.Getenv("NODES"), "500 5000")) {
		nodes, err := strconv.Atoi(word)
		noError(t, err)
		t.Run(word, func(t *testing.T) { testScale(t, nodes) })
	}
}

func team(i int) string { return fmt.Sprint("team-", i%namespaces) }

func testScale(t *testing.T, nodes int) {
	f := start(t)
	f.fill(t, nodes)
	waiting, pages := nodes*waitingPerNode, nodes/observe.PageSize+1
	// wantOnlyLists takes what a process has done since it began. Beside the lists of nodes, it lists its pods, and checks its permissions.
	wantOnlyLists := func(phase string, c *measuredController) usage {
		used := c.usage(t)
		t.Logf("%s: %s", phase, used)
		const toStart = 60
		if most := toStart + pages*(1+int(used.time/nodesListed)); used.requests > most {
			t.Errorf("%d requests for pods that only wait, want at most %d", used.requests, most)
		}
		return used
	}

	first := f.startMeasured(t, "controller-first")
	f.createJobs(t, waiting, func(i int) *batchv1.Job { return patientJob(team(i), fmt.Sprint("waits-", i), "batch", "8") })
	await(t, 15*time.Second, func() error { return f.checkUnschedulable(t, waiting) })
	wantOnlyLists(fmt.Sprintf("While %d Jobs came", waiting), first)
	first.stop()

	second := f.startMeasured(t, "controller-second")
	await(t, 2*time.Second, func() error { return second.checkHasSeen(t, waiting) })
	before := wantOnlyLists("A new leader, until it has seen them all", second)

	stuck := nodes / nodesPerStuckJob
	f.createJobs(t, stuck, stuckJob)
	await(t, 2*time.Second, func() error { return f.checkFailed(t, stuck) })
	after := second.usage(t)
	spent := usage{after.time - before.time, after.cpu - before.cpu, after.requests - before.requests, after.peak}
	t.Logf("Ending %d Jobs: %s", stuck, spent)
	// While Jobs are proved against the nodes, those are listed at most once in 10 s.
	if most := stuck*requestsPerEnding + pages*(1+int(spent.time/(10*time.Second))); spent.requests > most {
		t.Errorf("%d requests, want at most %d", spent.requests, most)
	}
	if failed := int(second.metrics(t).Sum("podstartup_controller_failed_jobs_total", nil)); failed != stuck {
		t.Errorf("%d Jobs were failed, want only the %d that are stuck", failed, stuck)
	}
}

// patientJob preempts nobody. The scheduler would otherwise search every node for victims, for minutes.
func patientJob(namespace, name, pool, cpu string) *batchv1.Job {
	job := newJob(namespace, name, pool, cpu)
	job.Spec.Template.Spec.PriorityClassName = "patient"
	return job
}

func stuckJob(i int) *batchv1.Job {
	name := fmt.Sprint("stuck-", i)
	job := []*batchv1.Job{
		patientJob(team(i), name, "batch", "100"), // Above largestNode.
		patientJob(team(i), name, "batch", "48"),  // Above the nodes that there are.
		patientJob(team(i), name, "absent", "1"),
		patientJob(team(i), name, "batch", "1"),
	}[i%4]
	if job.Labels = map[string]string{"stuck": ""}; i%4 == 3 {
		job.Spec.Template.Spec.Volumes = []v1.Volume{{Name: "data", VolumeSource: v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: "absent"}}}}
	}
	return job
}

// fill makes the nodes, three of them for the control plane, and gives each of the others a pod that takes nearly all of it.
func (f *fleet) fill(t *testing.T, nodes int) {
	t.Helper()
	const system = 3
	var names []string
	for i := range namespaces {
		names = append(names, team(i))
	}
	f.createNamespaces(t, names...)
	f.apply(t, "{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: patient}, value: 0, preemptionPolicy: Never}")
	f.createNodes(t, system, "system")
	f.createNodes(t, nodes-system, "batch")
	createAll(t, nodes-system, func(ctx context.Context, i int) error {
		pod := &v1.Pod{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("works-", i)}, Spec: newJob("", "", "batch", "30").Spec.Template.Spec}
		pod.Spec.NodeName = fmt.Sprint("batch-", i)
		_, err := f.Client.CoreV1().Pods(team(i)).Create(ctx, pod, metav1.CreateOptions{})
		return err
	})
	await(t, 5*time.Second, func() error {
		if n := len(f.pendingPods(t)); n > 0 {
			return fmt.Errorf("%d pods have yet to run", n)
		}
		return nil
	})
}

func (f *fleet) pendingPods(t *testing.T) []v1.Pod {
	t.Helper()
	pods, err := f.Client.CoreV1().Pods("").List(t.Context(), metav1.ListOptions{FieldSelector: "status.phase=Pending", ResourceVersion: "0"})
	noError(t, err)
	return pods.Items
}

func (f *fleet) checkUnschedulable(t *testing.T, want int) error {
	n := 0
	for _, pod := range f.pendingPods(t) {
		if examples.ConditionStatus(&pod, v1.PodScheduled) == v1.ConditionFalse {
			n++
		}
	}
	if n != want {
		return fmt.Errorf("the scheduler has turned down %d of %d pods", n, want)
	}
	return nil
}

func (f *fleet) checkFailed(t *testing.T, want int) error {
	jobs, err := f.Client.BatchV1().Jobs("").List(t.Context(), metav1.ListOptions{LabelSelector: "stuck", ResourceVersion: "0"})
	noError(t, err)
	n := 0
	for _, job := range jobs.Items {
		if examples.OutcomeOf(&job).Condition == batchv1.JobFailed {
			n++
		}
	}
	if n != want {
		return fmt.Errorf("%d of %d stuck Jobs have failed", n, want)
	}
	return nil
}

// measuredController runs with the shipped permissions.
type measuredController struct {
	cmd     *exec.Cmd
	stop    func()
	started time.Time
	address string
}

func (f *fleet) startMeasured(t *testing.T, name string) *measuredController {
	t.Helper()
	// No controller for Deployments runs, so this makes only the account and its roles.
	_, err := f.Kubectl(t.Context(), "apply", "--server-side", "--kustomize", "config/diagnosis")
	noError(t, err)
	config, err := clientcmd.LoadFromFile(f.Kubeconfig)
	noError(t, err)
	for _, user := range config.AuthInfos {
		user.Impersonate = "system:serviceaccount:podstartup-system:podstartup-controller"
	}
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	noError(t, clientcmd.WriteToFile(*config, kubeconfig))

	c := &measuredController{started: time.Now(), address: fmt.Sprint("127.0.0.1:", freePort(t))}
	c.cmd = f.command(f.Bin("podstartup-controller"), "--kubeconfig="+kubeconfig, "--policy="+writePolicy(t, anyCause+everyDeclaration),
		"--metrics-bind-address="+c.address, "--health-probe-bind-address=0")
	c.cmd.Env = append(c.cmd.Env, fmt.Sprint("MEMORY_LIMIT=", memoryLimit(t)))
	c.stop = f.run(name, c.cmd)
	return c
}

func (c *measuredController) metrics(t *testing.T) (metrics cluster.Metrics) {
	t.Helper()
	cluster.Eventually(t, "the controller's metrics", func(ctx context.Context) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+c.address+"/metrics", nil)
		if err != nil {
			return err
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		text, err := io.ReadAll(response.Body)
		if err == nil {
			metrics, err = cluster.ParseMetrics(text)
		}
		return err
	})
	return metrics
}

func (c *measuredController) checkHasSeen(t *testing.T, subjects int) error {
	metrics := c.metrics(t)
	if seen := int(metrics.Sum("controller_runtime_reconcile_total", nil)); seen < subjects || metrics.Sum("workqueue_depth", nil) > 0 {
		return fmt.Errorf("the controller has looked at %d of %d Jobs", seen, subjects)
	}
	return nil
}

// usage is what the controller has used in some time.
type usage struct {
	time, cpu time.Duration
	// requests leaves out those that get "not found", since it asks for a node that does not exist every 2 s.
	requests int
	// peak is its largest resident size so far, in bytes.
	peak int64
}

func (u usage) String() string {
	return fmt.Sprintf("%v, %d requests, %.1f s of CPU, at most %d MiB", u.time.Round(time.Second), u.requests, u.cpu.Seconds(), u.peak>>20)
}

// usage fails the test if the controller has ever been above its memory limit.
func (c *measuredController) usage(t *testing.T) usage {
	t.Helper()
	process, err := procfs.NewProc(c.cmd.Process.Pid)
	noError(t, err)
	status, err := process.NewStatus()
	noError(t, err)
	metrics := c.metrics(t)
	const requests = "rest_client_requests_total"
	used := usage{
		time: time.Since(c.started), cpu: time.Duration(metrics.Sum("process_cpu_seconds_total", nil) * float64(time.Second)),
		requests: int(metrics.Sum(requests, nil) - metrics.Sum(requests, cluster.Labels{"code": "404"})), peak: int64(status.VmHWM),
	}
	if limit := memoryLimit(t); used.peak > limit {
		t.Errorf("the controller has had %d MiB, and its limit is %d", used.peak>>20, limit>>20)
	}
	return used
}

func memoryLimit(t *testing.T) int64 {
	t.Helper()
	text, err := os.ReadFile(task.Root("charts/podstartup/config/controller/deployment.yaml"))
	noError(t, err)
	var deployment appsv1.Deployment
	noError(t, yaml.Unmarshal(text, &deployment))
	return deployment.Spec.Template.Spec.Containers[0].Resources.Limits.Memory().Value()
}
