//go:build e2e && chaos

package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const (
	chaosJobs = 210
	// outageJobs of them pull from one registry, which gives a typo's answer until outageEnds.
	outageJobs, outageEnds = 6, 160 * time.Second
	// chaosKills is how often the controller is killed.
	chaosKills = 2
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
	name string
	job  *batchv1.Job
	// producer, if set, is another Job of the same set.
	producer *batchv1.Job
	fate     fate
	shape    string
	action   policy.Action
	reason   api.Reason
	// The Job is created at arrives, and its object that long after.
	arrives, mendAfter time.Duration
	// halfBroken means that index 0 is healthy, and must finish its work whatever happens to index 1.
	halfBroken bool
	// evictAfter, unless 0, is when after its creation the Job loses a pod.
	evictAfter time.Duration
}

func (p *plannedJob) String() string {
	return fmt.Sprintf("%s (%s, %s, %s, %s, on %s)", p.job.Name, p.fate, p.shape, p.reason, p.action, p.job.Spec.Template.Spec.NodeSelector[cluster.RoleLabel])
}

func oneOf[T any](r *rand.Rand, values ...T) T { return values[r.IntN(len(values))] }

func between(r *rand.Rand, least, most time.Duration) time.Duration {
	return least + time.Duration(r.Int64N(int64(most-least)))
}

func planJob(r *rand.Rand, namespace string, i int) *plannedJob {
	name := fmt.Sprint("job-", i)
	p := &plannedJob{
		name: name, fate: []fate{healthy, mended, broken}[i%3], shape: oneOf(r, "plain", "Indexed", "parallel", "no retry", "documented", "mixed", "produced"),
		action: policy.FailJob, arrives: between(r, 0, chaosArrivals), mendAfter: between(r, 5*time.Second, chaosWait-2*time.Second),
	}
	defer func() { p.job.Name = name }()
	if i >= chaosJobs-outageJobs {
		p.planOutage(r, namespace)
		return p
	}
	var spec batchv1.JobSpec
	switch p.shape {
	case "mixed":
		p.planMixed(namespace)
		return p
	case "produced":
		p.planProducer(r)
		return p
	case "Indexed":
		spec = batchv1.JobSpec{Parallelism: new(int32(2)), Completions: new(int32(2)), CompletionMode: new(batchv1.IndexedCompletion), BackoffLimit: new(int32)}
	case "parallel":
		spec = batchv1.JobSpec{Parallelism: new(int32(2)), Completions: new(int32(2))}
	case "no retry":
		spec.BackoffLimit = new(int32)
	case "documented":
		spec = failingOn(api.PodStartupAborted)
	}
	if slices.Contains([]string{"plain", "Indexed", "parallel"}, p.shape) && r.IntN(3) == 0 {
		p.evictAfter, spec.BackoffLimit = between(r, 5*time.Second, 2*chaosWait), nil
	}
	// The others would take seven waits to fail by their own rules.
	if p.shape == "no retry" || p.shape == "documented" {
		p.action = oneOf(r, policy.FailJob, policy.FailPod, policy.Retry)
	}

	work := between(r, time.Second, 20*time.Second)
	var need examples.PodOption
	switch kind := r.IntN(9); {
	case p.fate == broken && p.shape == "Indexed":
		p.reason, p.halfBroken, need, work = api.ReasonInvalidEnvironment, true, withKeyOnlyForIndex0, between(r, 100*time.Second, 130*time.Second)
	case p.fate == broken && kind == 0:
		p.reason, need = api.ReasonInvalidImageName, badImage
	case p.fate == broken && kind == 4:
		p.reason, need = api.ReasonRequestTooLarge, oneOf(r, withRequest(v1.ResourceCPU, "100000"), withRequest(v1.ResourceMemory, "100Ti"))
	case p.fate == broken && kind == 7:
		p.reason, need = api.ReasonImageUnavailable, examples.WithImage(registryOf(name)+publicRepository+"0")
	case kind >= 7:
		p.reason, need = api.ReasonPullSecretNotFound, together(withPull(registryOf(name)+privateRepository, v1.PullAlways), withPullSecret(name))
	case p.fate == broken && kind == 5:
		p.reason, p.action, need = api.ReasonQuotaExceeded, policy.FailJob, withRequest(v1.ResourceEphemeralStorage, "1Gi")
	case kind == 5:
		// These take turns at the quota.
		p.reason, need = api.ReasonQuotaExceeded, withRequest(v1.ResourceEphemeralStorage, "10Mi")
	case kind == 4 || kind == 6:
		p.reason, p.action, need = api.ReasonServiceAccountNotFound, policy.FailJob, withAccount(name)
	case kind <= 1:
		p.reason, need = api.ReasonSecretNotFound, examples.WithSecretEnv(name)
	case kind == 2:
		p.reason, need = api.ReasonSecretNotFound, examples.WithSecretVolume(name)
	default:
		p.reason, need = api.ReasonConfigMapNotFound, examples.WithConfigMapEnv(name)
	}
	p.job = newJob(spec, need, withLabel(string(p.action)), examples.On(anyNode(r)), sleeping(work))
	return p
}

// registryOf gives each Job a registry of its own, since many typos at once in one registry would be held back as an outage.
func registryOf(job string) string { return job + ".test" }

// planOutage has a healthy Job pull from the scene's registry, which the policy names by mistake. They come before any node is cut off.
func (p *plannedJob) planOutage(r *rand.Rand, namespace string) {
	p.fate, p.shape, p.arrives = healthy, "outage", between(r, 0, 3*time.Second)
	image := fmt.Sprintf("%s/late/%s:1.36", scene{namespace: namespace}.registry(), p.name)
	p.job = newJob(batchv1.JobSpec{}, withLabel(string(p.action)), withPull(image, v1.PullAlways), examples.On(anyNode(r)))
}

// chaosPath exists on the stock worker from the start. The patched one has it only for a Job that is healthy or mended.
const chaosPath = "/srv/chaos/"

// planMixed gives the Job a pod on each worker. One lacks a host path, and the other a Secret.
func (p *plannedJob) planMixed(namespace string) {
	p.reason, p.action = api.ReasonSecretNotFound, policy.FailJob
	p.job = newJob(batchv1.JobSpec{Parallelism: new(int32(2)), Completions: new(int32(2))}, withLabel(string(p.action)),
		examples.WithSecretEnv(p.name), withHostPath("data", chaosPath+namespace+"/"+p.name, v1.HostPathDirectory), func(pod *v1.Pod) {
			pod.Spec.Affinity = &v1.Affinity{PodAntiAffinity: &v1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []v1.PodAffinityTerm{{
				TopologyKey: v1.LabelHostname, LabelSelector: &metav1.LabelSelector{MatchLabels: map[string]string{batchv1.JobNameLabel: p.name}},
			}}}}
		})
}

// planProducer puts the Job in a set, as JobSet would, beside one that works for longer than the wait. A Secret that comes is that one's product.
func (p *plannedJob) planProducer(r *rand.Rand) {
	const label = "jobset.sigs.k8s.io/jobset-name"
	p.reason, p.action = api.ReasonSecretNotFound, policy.FailJob
	p.job = newJob(batchv1.JobSpec{}, withLabel(string(p.action)), examples.WithSecretVolume(p.name), examples.On(anyNode(r)))
	p.producer = newJob(batchv1.JobSpec{}, examples.On(anyNode(r)), sleeping(between(r, chaosWait+10*time.Second, 2*chaosWait)))
	p.producer.Name = p.name + "-producer"
	for _, job := range []*batchv1.Job{p.job, p.producer} {
		job.OwnerReferences = []metav1.OwnerReference{{APIVersion: "jobset.x-k8s.io/v1alpha2", Kind: "JobSet", Name: p.name, UID: types.UID(p.name), Controller: new(true)}}
		metav1.SetMetaDataLabel(&job.ObjectMeta, label, p.name)
		metav1.SetMetaDataLabel(&job.Spec.Template.ObjectMeta, label, p.name)
	}
}

func anyNode(r *rand.Rand) cluster.Role {
	return oneOf(r, cluster.Stock, cluster.Patched, cluster.Patched, cluster.Scratch, cluster.Scratch)
}

func sleeping(work time.Duration) examples.PodOption {
	return withMain(func(c *v1.Container) { c.Command = []string{"sleep", fmt.Sprint(int(work.Seconds()))} })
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
