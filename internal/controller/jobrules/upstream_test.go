//go:build upstream

package jobrules

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
)

type cluster struct {
	Jobs []*batchv1.Job
	Pods []*v1.Pod
}

// sync returns what Kubernetes' Job controller makes of each Job.
func (c *cluster) sync(t *testing.T) (statuses map[string]batchv1.JobStatus) {
	t.Helper()
	input, err := json.Marshal(c)
	if err != nil {
		t.Fatal(err)
	}
	cmd := task.Go(t.Context(), task.Root("hack/kubernetes"), task.Host(), "run", "./jobcontroller")
	cmd.Stdin = bytes.NewReader(input)
	output, err := task.Output(cmd)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(output), &statuses); err != nil {
		t.Fatal(err)
	}
	return statuses
}

func (c *cluster) addPod(job *batchv1.Job, index int, pod *v1.Pod) {
	pod = pod.DeepCopy()
	pod.Namespace, pod.Name, pod.Labels = job.Namespace, fmt.Sprint("pod-", len(c.Pods)), job.Spec.Selector.MatchLabels
	pod.UID, pod.Finalizers = types.UID(pod.Name), []string{batchv1.JobTrackingFinalizer}
	pod.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(job, batchv1.SchemeGroupVersion.WithKind("Job"))}
	metav1.SetMetaDataAnnotation(&pod.ObjectMeta, batchv1.JobCompletionIndexAnnotation, fmt.Sprint(index))
	c.Pods = append(c.Pods, pod)
}

func pick[T any](r *rand.Rand, values ...T) T { return values[r.IntN(len(values))] }

func newJob(i int) *batchv1.Job {
	name := fmt.Sprint("job-", i)
	return &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: name, UID: types.UID(name)},
		Spec: batchv1.JobSpec{
			Selector:    &metav1.LabelSelector{MatchLabels: map[string]string{"job": name}},
			Parallelism: new(int32(1)), BackoffLimit: new(int32(6)), PodReplacementPolicy: new(batchv1.Failed),
		},
	}
}

func randomJob(r *rand.Rand, i int) *batchv1.Job {
	job := newJob(i)
	spec := &job.Spec
	spec.Completions, spec.BackoffLimit = new(int32(10)), new(pick[int32](r, 0, 1, 2, 6, math.MaxInt32))
	job.Status.Failed = min(r.Int32N(3), *spec.BackoffLimit)
	actions := []batchv1.PodFailurePolicyAction{"Ignore", "Count", "FailJob"}
	if r.IntN(3) == 0 {
		spec.CompletionMode, spec.BackoffLimitPerIndex = new(batchv1.IndexedCompletion), new(r.Int32N(3))
		spec.MaxFailedIndexes, actions = pick(r, nil, new(int32(3)), new(int32(4))), append(actions, "FailIndex")
		job.Status.FailedIndexes = new(pick(r, "", "9", "5,8-9", "7-9"))
	}
	for range r.IntN(4) {
		next := on(pick(r, api.PodStartupAborted, api.PodFailedToStartup, v1.DisruptionTarget, v1.PodReady, v1.PodInitialized, v1.PodReadyToStartContainers), pick(r, actions...))
		next.OnPodConditions[0].Status = pick(r, v1.ConditionTrue, v1.ConditionTrue, v1.ConditionFalse)
		if r.IntN(3) == 0 {
			next = onExit(pick[batchv1.PodFailurePolicyOnExitCodesOperator](r, "In", "NotIn"), pick[int32](r, 1, 137, 143), next.Action)
			next.OnExitCodes.ContainerName = pick(r, nil, nil, new("init"), new("main"), new("sibling"))
		}
		spec.PodFailurePolicy = &batchv1.PodFailurePolicy{Rules: append(ptr.Deref(spec.PodFailurePolicy, batchv1.PodFailurePolicy{}).Rules, next)}
	}
	return job
}

func randomPod(r *rand.Rand) *v1.Pod {
	if r.IntN(6) == 0 {
		return &v1.Pod{}
	}
	pod := stuckPod()
	pod.Annotations = map[string]string{batchv1.JobIndexFailureCountAnnotation: fmt.Sprint(r.IntN(3))}
	initialized := v1.ConditionTrue
	switch r.IntN(4) {
	case 0:
		pod.Status.InitContainerStatuses, initialized = []v1.ContainerStatus{waiting("init")}, v1.ConditionFalse
	case 1:
		pod.Status.InitContainerStatuses = []v1.ContainerStatus{exited("init", 0)}
	case 2:
		running := v1.ContainerStatus{Name: "sibling", State: v1.ContainerState{Running: &v1.ContainerStateRunning{}}}
		pod.Status.ContainerStatuses = append(pod.Status.ContainerStatuses, pick(r, running, exited("sibling", 1)))
	}
	pod.Status.Conditions = append(pod.Status.Conditions[:r.IntN(2)], v1.PodCondition{Type: v1.PodInitialized, Status: initialized},
		v1.PodCondition{Type: v1.PodReady, Status: v1.ConditionFalse}, v1.PodCondition{Type: v1.PodReadyToStartContainers, Status: pick(r, v1.ConditionTrue, v1.ConditionFalse)})
	return pod
}

func exited(name string, code int32) v1.ContainerStatus {
	return v1.ContainerStatus{Name: name, State: v1.ContainerState{Terminated: &v1.ContainerStateTerminated{ExitCode: code}}}
}

// ended returns the pod as a kubelet fails it. Its final status comes only once its volumes are unmounted.
func ended(pod *v1.Pod, marked, final bool, exitCode int32) *v1.Pod {
	pod = pod.DeepCopy()
	status := &pod.Status
	if status.Phase = v1.PodFailed; marked {
		status.Conditions = append(status.Conditions, v1.PodCondition{Type: api.PodStartupAborted, Status: v1.ConditionTrue})
	}
	for _, statuses := range [][]v1.ContainerStatus{status.InitContainerStatuses, status.ContainerStatuses} {
		itsTurn := slices.ContainsFunc(statuses, func(s v1.ContainerStatus) bool { return s.State.Waiting != nil })
		for i, s := range statuses {
			if s.State.Running != nil {
				statuses[i] = exited(s.Name, exitCode)
			} else if s.State.Waiting != nil && final {
				statuses[i] = exited(s.Name, 137)
			}
		}
		if itsTurn {
			break
		}
	}
	for i := range status.Conditions {
		if status.Conditions[i].Type == v1.PodReadyToStartContainers && final {
			status.Conditions[i].Status = v1.ConditionFalse
		}
	}
	return pod
}

type outlook struct{ MayFailJob, MayFailIndex, RetriesForever bool }

func TestOutlookAgainstTheJobController(t *testing.T) {
	type trial struct {
		job     *batchv1.Job
		pod     *v1.Pod
		outlook outlook
		// exact means that only one action is possible, and expected that the pod ends as it is likely to.
		exact, expected bool
	}
	r, c := rand.New(rand.NewPCG(7, 8)), &cluster{}
	var trials []trial
	for i := range 3000 {
		job, pod, marked, others, final := randomJob(r, i), randomPod(r), r.IntN(4) > 0, pick(r, 0, 0, 1, 2), r.IntN(3) > 0
		exitCode := pick[int32](r, 0, 1, 137, 143)
		ifMarked, _ := actions(job.Spec.PodFailurePolicy, pod, true)
		ifNot, _ := actions(job.Spec.PodFailurePolicy, pod, false)
		effect := EffectOf(job, pod)
		foreseen := outlook{effect.MayFailJob(job, others), effect.MayFailIndex, effect.RetriesForever}
		trials = append(trials, trial{job, pod, foreseen, len(slices.Compact(append(ifMarked, ifNot...))) == 1, marked && final && exitCode == 0})
		c.Jobs = append(c.Jobs, job)
		for index := range 1 + others {
			c.addPod(job, index, ended(pod, marked, final, exitCode))
			// With a limit for each index, a failure is counted only once the pod has a successor.
			c.addPod(job, index, &v1.Pod{Status: v1.PodStatus{Phase: v1.PodRunning}})
		}
	}

	statuses, seen := c.sync(t), map[outlook]int{}
	for _, tt := range trials {
		after := &batchv1.Job{Status: statuses[tt.job.Name]}
		got := outlook{MayFailJob: IsEnding(after), MayFailIndex: failedIndexes(after) > failedIndexes(tt.job)}
		unlimited := *tt.job.Spec.BackoffLimit == math.MaxInt32 && tt.job.Spec.BackoffLimitPerIndex == nil
		got.RetriesForever = !got.MayFailJob && (failures(after) == failures(tt.job) || unlimited)
		want := tt.outlook
		if got.MayFailJob && !want.MayFailJob || got.MayFailIndex && !want.MayFailIndex || tt.exact && got != want || tt.expected && got.RetriesForever != want.RetriesForever {
			t.Fatalf("foresaw %+v, but the Job controller did %+v\njob: %v\npod: %v", want, got, tt.job, tt.pod)
		}
		seen[got]++
	}
	for _, o := range []outlook{{}, {MayFailJob: true}, {MayFailIndex: true}, {MayFailJob: true, MayFailIndex: true}, {RetriesForever: true}} {
		if seen[o] < 50 {
			t.Errorf("only %d trials came to %+v", seen[o], o)
		}
	}
}

func TestHasSucceededAgainstTheJobController(t *testing.T) {
	c := &cluster{}
	for _, completions := range []*int32{nil, new(int32(1)), new(int32(2))} {
		for succeeded := range int32(3) {
			job := newJob(len(c.Jobs))
			job.Spec.Completions, job.Status.Succeeded = completions, succeeded
			c.Jobs = append(c.Jobs, job)
		}
	}
	statuses := c.sync(t)
	for _, job := range c.Jobs {
		if completes := has(&batchv1.Job{Status: statuses[job.Name]}, batchv1.JobSuccessCriteriaMet); completes != HasSucceeded(job) {
			t.Errorf("with no pod left, the Job controller completes it: %v\n%v", completes, job)
		}
	}
}
