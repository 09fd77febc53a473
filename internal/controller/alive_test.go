package controller

import (
	"math"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

func TestNothingIsEndedWhileSomethingIsAlive(t *testing.T) {
	type (
		job  = []func(*batchv1.Job)
		pods = [][]state
	)
	const (
		gang    = "[{match: {inferred: true}, wait: 5m, action: FailJob, gang: true}]"
		retry   = "[{action: Retry}]"
		failPod = "[{action: FailPod}]"
		// The outcomes.
		spared, retried, failsJob = "spared", "retried", "fails the Job"
	)
	two, kept := parallel(2), annotated(api.KeepAnnotation, "true")
	perIndex := func(j *batchv1.Job) {
		j.Spec.BackoffLimitPerIndex, j.Spec.BackoffLimit = new(int32), new(int32(math.MaxInt32))
	}
	workQueue := func(j *batchv1.Job) { j.Spec.Completions, j.Status.Succeeded = nil, 1 }
	noRetry := func(j *batchv1.Job) { j.Spec.BackoffLimit = new(int32) }
	oneDone := func(j *batchv1.Job) { j.Status.Succeeded = 1 }
	beside := func(name string, policy *v1.ContainerRestartPolicy, state v1.ContainerState) state {
		return edit(func(pod *v1.Pod) {
			c, status := v1.Container{Name: name, Image: "busybox", RestartPolicy: policy}, v1.ContainerStatus{Name: name, State: state}
			if policy != nil {
				pod.Spec.InitContainers, pod.Status.InitContainerStatuses = []v1.Container{c}, []v1.ContainerStatus{status}
			} else {
				pod.Spec.Containers, pod.Status.ContainerStatuses = append(pod.Spec.Containers, c), append(pod.Status.ContainerStatuses, status)
			}
		})
	}
	creating := v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: "ContainerCreating"}}
	hasSandbox := edit(func(pod *v1.Pod) {
		for _, kind := range []v1.PodConditionType{v1.PodInitialized, v1.PodReadyToStartContainers} {
			pod.Status.Conditions = append(pod.Status.Conditions, v1.PodCondition{Type: kind, Status: v1.ConditionTrue})
		}
	})
	runs := v1.ContainerState{Running: &v1.ContainerStateRunning{}}
	for name, tt := range map[string]struct {
		rules string
		job   job
		pods  pods
		want  string
	}{
		"a peer is stuck in the same way":   {anyCause, job{two}, pods{{stuck}, {stuck}}, failsJob},
		"a peer is stuck in another way":    {anyCause, job{two}, pods{{stuck}, {lacksPath}}, failsJob},
		"a peer is stuck on a stock node":   {anyCause, job{two}, pods{{stuck}, {failsMount("stock", "tls")}}, failsJob},
		"a peer has finished":               {anyCause, job{two, oneDone}, pods{{stuck}, {succeeded, counted}}, failsJob},
		"a peer has a cause that is kept":   {naming(api.ReasonSecretNotFound), job{two}, pods{{stuck}, {lacksPath}}, spared},
		"a peer's pull fails":               {anyCause, job{two}, pods{{stuck}, {failsPull(absentImage)}}, spared},
		"a peer pulls":                      {anyCause, job{two}, pods{{stuck}, {pulling}}, spared},
		"a peer runs":                       {anyCause, job{two}, pods{{stuck}, {running}}, spared},
		"two run, and retries are left":     {retry, job{parallel(3)}, pods{{stuck}, {running}, {running}}, spared},
		"a peer runs, FailPod":              {failPod, job{two}, pods{{stuck}, {running}}, spared},
		"a peer is kept":                    {anyCause, job{two}, pods{{stuck}, {stuck, kept}}, spared},
		"another of its containers works":   {anyCause, nil, pods{{stuck, beside("works", nil, runs)}}, spared},
		"the same, with a limit per index":  {retry, job{indexed, perIndex}, pods{{stuck, beside("works", nil, runs)}}, spared},
		"another of its containers pulls":   {anyCause, nil, pods{{stuck, beside("pulls", nil, creating), hasSandbox}}, spared},
		"both wait for a volume":            {anyCause, nil, pods{{stuck, beside("waits", nil, creating)}}, failsJob},
		"only its sidecar runs":             {anyCause, nil, pods{{stuck, beside("proxy", new(v1.ContainerRestartPolicyAlways), runs)}}, failsJob},
		"a peer with no room needs it too":  {anyCause, job{two, withInit}, pods{{stuck}, {unschedulable(noCPU)}}, failsJob},
		"that peer may find the path":       {anyCause, job{two}, pods{{lacksPath}, {unschedulable(noCPU)}}, spared},
		"an index needs it to run at all":   {anyCause, job{two, indexed}, pods{{stuck}, {gated}}, failsJob},
		"a gated index can run":             {anyCause, job{two, indexed, withInit}, pods{{stuck}, {gated}}, spared},
		"an index waits in the back-off":    {anyCause, job{two, indexed, withInit}, pods{{stuck}, {failed, counted}}, spared},
		"a pod like it is in the back-off":  {anyCause, job{two, withInit}, pods{{stuck}, {failed, counted}}, failsJob},
		"only the index fails":              {anyCause, job{two, indexed, perIndex}, pods{{stuck}, {running}}, retried},
		"the indexes share a limit":         {retry, job{two, indexed, perIndex, func(j *batchv1.Job) { j.Spec.BackoffLimit = new(int32(9)) }}, pods{{stuck}, {running}}, spared},
		"only so many indexes may fail":     {retry, job{two, indexed, perIndex, func(j *batchv1.Job) { j.Spec.MaxFailedIndexes = new(int32(1)) }}, pods{{stuck}, {running}}, spared},
		"the mark would fail all indexes":   {retry, job{two, indexed, perIndex, failsOnTheMark}, pods{{stuck}, {running}}, spared},
		"a gang":                            {gang, job{two}, pods{{stuck}, {running}}, failsJob},
		"a gang with a kept pod":            {gang, job{two}, pods{{stuck}, {running, kept}}, spared},
		"a success may be enough":           {gang, job{two, func(j *batchv1.Job) { j.Spec.SuccessPolicy = &batchv1.SuccessPolicy{} }}, pods{{stuck}, {succeeded}}, spared},
		"a work queue has succeeded":        {anyCause, job{workQueue}, pods{{stuck}}, retried},
		"the same, and it has no retry":     {gang, job{workQueue, noRetry}, pods{{stuck}}, spared},
		"a retry would never end":           {retry, job{func(j *batchv1.Job) { j.Spec.BackoffLimit = new(int32(math.MaxInt32)) }}, pods{{stuck}}, spared},
		"FailJob needs no limit to reach":   {anyCause, job{func(j *batchv1.Job) { j.Spec.BackoffLimit = new(int32(math.MaxInt32)) }}, pods{{stuck}}, failsJob},
		"another controller has its status": {anyCause, job{func(j *batchv1.Job) { j.Spec.ManagedBy = new("example.com/other") }}, pods{{stuck}}, retried},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, tt.rules, func(w *world) {
				job := w.addJob("job", tt.job...)
				first := w.addPod(job, tt.pods[0]...)
				for _, states := range tt.pods[1:] {
					w.addPod(job, states...)
				}
				w.pass(ample)
				got := spared
				if w.hasFailed(job) {
					got = failsJob
				} else if w.isEnded(first) {
					got = retried
				}
				if got != tt.want {
					t.Fatalf("got %q, want %q; the log has:\n%s", got, tt.want, w.log())
				}
				if got == spared {
					w.wantUntouched()
					w.wantNeverWarned()
				}
			})
		})
	}
}

func TestAJobSetIsOneUnit(t *testing.T) {
	needsNothing := func(j *batchv1.Job) { j.Spec.Template.Spec.Containers[0].EnvFrom = nil }
	for name, tt := range map[string]struct {
		other func(*world)
		fails bool
	}{
		"another Job runs":           {func(w *world) { w.addPod(w.addJob("other", inJobSet), running) }, false},
		"another Job has no pod yet": {func(w *world) { w.addJob("other", inJobSet, needsNothing) }, false},
		"another Job is gated":       {func(w *world) { w.addPod(w.addJob("other", inJobSet, needsNothing), gated) }, false},
		"the gated one needs it too": {func(w *world) { w.addPod(w.addJob("other", inJobSet), gated) }, true},
		"another Job is stuck too":   {func(w *world) { w.addPod(w.addJob("other", inJobSet), lacksPath) }, true},
		"a Job of no set runs":       {func(w *world) { w.addPod(w.addJob("other"), running) }, true},
		"its Jobs may not be listed": {func(w *world) { w.refuse("list jobs") }, false},
		"another Job is kept":        {func(w *world) { w.addPod(w.addJob("other", inJobSet, keptJob), stuck) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, anyCause, func(w *world) {
				job := w.addJob("job", inJobSet)
				w.addPod(job, stuck)
				if tt.other(w); tt.fails {
					w.wantFailedAfter(wait5m, job, api.ReasonSecretNotFound)
				} else {
					w.wantSpared()
				}
			})
		})
	}
}

func keptJob(job *batchv1.Job) { job.Annotations[api.KeepAnnotation] = "true" }

// The producer makes the Secret and completes. The stock kubelet's last word, from just before, is that it is absent.
func TestAProducerThatCompletesLeavesNoOldProof(t *testing.T) {
	inWorld(t, "[{match: {inferred: true}, wait: 10s, action: FailJob}]", func(w *world) {
		consumer, producer := w.addJob("consumer", inJobSet), w.addJob("producer", inJobSet)
		waits, works := w.addPod(consumer, failsMount("stock", "db")), w.addPod(producer, running)
		w.pass(10*attemptPeriod + time.Second)
		w.wantTold(api.EventActionHeld, "does not fail the Job for now", "OthersAtWork", `needs Secret "db"`)
		w.wantNeverWarned()

		w.fix(waits)
		w.set(works, succeeded, counted)
		update(w.apiServer, producer, func(j *batchv1.Job) { j.Status.Succeeded = 1 })
		w.wantSpared()
	})
}
