//go:build e2e && chaos

package e2e

import (
	"fmt"
	"math/rand/v2"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const (
	chaosJobs = 210
	// The Jobs come within chaosArrivals, and the last fault is over by chaosLength.
	chaosArrivals, chaosLength = 120 * time.Second, 170 * time.Second
	chaosWait                  = 40 * time.Second
	// chaosQuota has room for four of the pods that ask for storage.
	chaosQuota = "40Mi"
)

// fate is what the test does to a Job.
type fate string

const (
	healthy fate = "healthy"
	mended  fate = "mended"
	broken  fate = "broken"
)

// plannedJob is all that the oracle knows.
type plannedJob struct {
	job    *batchv1.Job
	fate   fate
	shape  string
	action controller.Action
	reason api.Reason
	// The Job is created at arrives, and its object that long after.
	arrives, mendAfter time.Duration
	// halfBroken means that index 0 is healthy, and must finish its work whatever happens to index 1.
	halfBroken bool
}

func (p *plannedJob) String() string {
	return fmt.Sprintf("%s (%s, %s, %s, %s, on %s)", p.job.Name, p.fate, p.shape, p.reason, p.action, p.job.Spec.Template.Spec.NodeSelector[cluster.RoleLabel])
}

func oneOf[T any](r *rand.Rand, values ...T) T { return values[r.IntN(len(values))] }

func between(r *rand.Rand, least, most time.Duration) time.Duration {
	return least + time.Duration(r.Int64N(int64(most-least)))
}

func planJob(r *rand.Rand, i int) *plannedJob {
	name := fmt.Sprint("job-", i)
	p := &plannedJob{
		fate: []fate{healthy, mended, broken}[i%3], shape: oneOf(r, "plain", "Indexed", "parallel", "no retry", "documented"),
		action: controller.FailJob, arrives: between(r, 0, chaosArrivals), mendAfter: between(r, 5*time.Second, chaosWait-2*time.Second),
	}
	var spec batchv1.JobSpec
	switch p.shape {
	case "Indexed":
		spec = batchv1.JobSpec{Parallelism: new(int32(2)), Completions: new(int32(2)), CompletionMode: new(batchv1.IndexedCompletion), BackoffLimit: new(int32)}
	case "parallel":
		spec = batchv1.JobSpec{Parallelism: new(int32(2)), Completions: new(int32(2))}
	case "no retry":
		spec.BackoffLimit = new(int32)
	case "documented":
		spec = failingOn(api.PodStartupAborted)
	}
	// The others would take seven waits to fail by their own rules.
	if p.shape == "no retry" || p.shape == "documented" {
		p.action = oneOf(r, controller.FailJob, controller.FailPod, controller.Retry)
	}

	work := between(r, time.Second, 20*time.Second)
	var need examples.PodOption
	switch kind := r.IntN(7); {
	case p.fate == broken && p.shape == "Indexed":
		p.reason, p.halfBroken, need, work = api.ReasonInvalidEnvironment, true, withKeyOnlyForIndex0, between(r, 100*time.Second, 130*time.Second)
	case p.fate == broken && kind == 0:
		p.reason, need = api.ReasonInvalidImageName, badImage
	case p.fate == broken && kind == 4:
		p.reason, need = api.ReasonRequestTooLarge, withRequest(v1.ResourceCPU, "100000")
	case p.fate == broken && kind == 5:
		p.reason, p.action, need = api.ReasonQuotaExceeded, controller.FailJob, withRequest(v1.ResourceEphemeralStorage, "1Gi")
	case kind == 5:
		// These take turns at the quota.
		p.reason, need = api.ReasonQuotaExceeded, withRequest(v1.ResourceEphemeralStorage, "10Mi")
	case kind == 4 || kind == 6:
		p.reason, p.action, need = api.ReasonServiceAccountNotFound, controller.FailJob, withAccount(name)
	case kind <= 1:
		p.reason, need = api.ReasonSecretNotFound, examples.WithSecretEnv(name)
	case kind == 2:
		p.reason, need = api.ReasonSecretNotFound, examples.WithSecretVolume(name)
	default:
		p.reason, need = api.ReasonConfigMapNotFound, examples.WithConfigMapEnv(name)
	}
	p.job = newJob(spec, need, withLabel(string(p.action)), examples.On(oneOf(r, cluster.Stock, cluster.Patched, cluster.Patched, cluster.Scratch, cluster.Scratch)),
		withMain(func(c *v1.Container) { c.Command = []string{"sleep", fmt.Sprint(int(work.Seconds()))} }))
	p.job.Name = name
	return p
}

func withKeyOnlyForIndex0(pod *v1.Pod) {
	examples.WithVolume("plan", v1.VolumeSource{})(pod)
	withInit("plan")(pod)
	plan, main := &pod.Spec.InitContainers[0], &pod.Spec.Containers[0]
	plan.Command, plan.VolumeMounts = []string{"sh", "-c", `echo "KEY_$JOB_COMPLETION_INDEX='1'" >/mnt/plan/env`}, main.VolumeMounts
	main.Env = []v1.EnvVar{{Name: "KEY", ValueFrom: &v1.EnvVarSource{FileKeyRef: &v1.FileKeySelector{VolumeName: "plan", Path: "env", Key: "KEY_0"}}}}
}

// nodeFault kills the kubelet if cut is 0.
type nodeFault struct{ at, cut time.Duration }

// planNodeFaults kills the kubelet once, and otherwise cuts the node off.
func planNodeFaults(r *rand.Rand) (faults []nodeFault) {
	const shortest, longest = 5 * time.Second, 60 * time.Second
	kill := r.IntN(2)
	for at := between(r, 10*time.Second, 40*time.Second); at+shortest < chaosLength; at += between(r, 5*time.Second, 25*time.Second) {
		fault := nodeFault{at: at}
		if len(faults) != kill {
			fault.cut = min(between(r, shortest, longest), chaosLength-at)
		}
		faults, at = append(faults, fault), at+fault.cut
	}
	return faults
}
