package jobrules

import (
	"math"
	"slices"
	"strconv"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// Effect is what the Job's own rules may make of one Pending pod that is ended.
type Effect struct {
	// MayCount means that the failure may count towards the Job's limits.
	MayCount bool
	// MayMatchFailJob means that a FailJob rule may match the pod.
	MayMatchFailJob bool
	// MayFailIndex means that the pod's index may fail, and so the Job once the others are done.
	MayFailIndex bool
	// RetriesForever means that the Job will replace the pod, and be no nearer to its end.
	RetriesForever bool
}

// EffectOf allows for both orders of events: the Job controller may judge the pod before it is marked StartupAborted, or after.
func EffectOf(job *batchv1.Job, pod *v1.Pod) (e Effect) {
	marked, expected := actions(job.Spec.PodFailurePolicy, pod, true)
	unmarked, _ := actions(job.Spec.PodFailurePolicy, pod, false)
	perIndex := job.Spec.BackoffLimitPerIndex
	for _, action := range append(marked, unmarked...) {
		if action == batchv1.PodFailurePolicyActionIgnore {
			continue
		}
		e.MayCount = true
		e.MayMatchFailJob = e.MayMatchFailJob || action == batchv1.PodFailurePolicyActionFailJob
		if perIndex != nil {
			earlier, _ := strconv.Atoi(pod.Annotations[batchv1.JobIndexFailureCountAnnotation])
			e.MayFailIndex = e.MayFailIndex || action == batchv1.PodFailurePolicyActionFailIndex || earlier >= int(*perIndex)
		}
	}
	unlimited := backoffLimit(job) == math.MaxInt32 && perIndex == nil
	e.RetriesForever = expected == batchv1.PodFailurePolicyActionIgnore || expected == batchv1.PodFailurePolicyActionCount && unlimited
	return e
}

// MayFailJob reports whether the Job may fail at once. Up to that many other pods may fail too that its status does not count yet.
func (e Effect) MayFailJob(job *batchv1.Job, others int) bool {
	overLimit := e.MayCount && failures(job)+others >= backoffLimit(job)
	tooManyIndexes := e.MayFailIndex && failedIndexes(job)+others >= int(ptr.Deref(job.Spec.MaxFailedIndexes, math.MaxInt32))
	return e.MayMatchFailJob || overLimit || tooManyIndexes
}

// SpendsOnlyItsIndex reports whether the failure uses up nothing that the Job's other indexes may need later.
func (e Effect) SpendsOnlyItsIndex(job *batchv1.Job) bool {
	sharesLimit := backoffLimit(job) != math.MaxInt32 || e.MayFailIndex && job.Spec.MaxFailedIndexes != nil
	return job.Spec.BackoffLimitPerIndex != nil && !sharesLimit && !e.MayMatchFailJob
}

func backoffLimit(job *batchv1.Job) int { return int(ptr.Deref(job.Spec.BackoffLimit, math.MaxInt32)) }

// chance is whether a rule will match a pod that has yet to end.
type chance int

const (
	never chance = iota
	maybe
	// likely is for what the kubelet writes last. The Job controller may look before that.
	likely
	certain
)

// actions returns each action that the policy may take for the pod, and the one that it is expected to. The first rule that matches decides.
func actions(policy *batchv1.PodFailurePolicy, pod *v1.Pod, marked bool) (possible []batchv1.PodFailurePolicyAction, expected batchv1.PodFailurePolicyAction) {
	consider := func(action batchv1.PodFailurePolicyAction, c chance) {
		if c >= maybe {
			possible = append(possible, action)
		}
		if c >= likely && expected == "" {
			expected = action
		}
	}
	for _, rule := range ptr.Deref(policy, batchv1.PodFailurePolicy{}).Rules {
		c := never
		if rule.OnExitCodes != nil {
			c = exitChance(pod, rule.OnExitCodes)
		}
		for _, pattern := range rule.OnPodConditions {
			c = max(c, conditionChance(pod, marked, pattern))
		}
		if consider(rule.Action, c); c == certain {
			return possible, expected
		}
	}
	consider(batchv1.PodFailurePolicyActionCount, certain)
	return possible, expected
}

func conditionChance(pod *v1.Pod, marked bool, pattern batchv1.PodFailurePolicyOnPodConditionsPattern) chance {
	has := slices.ContainsFunc(pod.Status.Conditions, func(c v1.PodCondition) bool { return c.Type == pattern.Type && c.Status == pattern.Status })
	switch {
	case pattern.Type == api.PodStartupAborted && marked:
		has = pattern.Status == v1.ConditionTrue
	case pattern.Type == v1.PodReadyToStartContainers && pod.Spec.NodeName != "":
		// The sandbox is stopped.
		if pattern.Status == v1.ConditionFalse {
			return likely
		}
		if has {
			return maybe
		}
	}
	if has {
		return certain
	}
	return never
}

// neverStartedExitCode is what the kubelet reports for a container whose turn had come, and whose pod ended before it started.
const neverStartedExitCode = 137

func exitChance(pod *v1.Pod, rule *batchv1.PodFailurePolicyOnExitCodesRequirement) (c chance) {
	matches := func(code int32) bool {
		return code != 0 && slices.Contains(rule.Values, code) == (rule.Operator == batchv1.PodFailurePolicyOnExitCodesOpIn)
	}
	inits := pod.Status.InitContainerStatuses
	initialized := len(inits) == 0 || slices.ContainsFunc(pod.Status.Conditions, func(c v1.PodCondition) bool {
		return c.Type == v1.PodInitialized && c.Status == v1.ConditionTrue
	})
	for i, s := range slices.Concat(inits, pod.Status.ContainerStatuses) {
		switch {
		case ptr.Deref(rule.ContainerName, s.Name) != s.Name:
		case s.State.Terminated != nil:
			if matches(s.State.Terminated.ExitCode) {
				c = certain
			}
		case api.HasStarted(&s):
			// It may exit with any code when it is stopped.
			c = max(c, maybe)
		case !matches(neverStartedExitCode):
		case i == 0 || initialized:
			c = max(c, likely)
		default:
			c = max(c, maybe)
		}
	}
	return c
}
