package api

// StatusStartupDeadlineExceeded is the status reason of a pod that the kubelet
// failed because of [FailAfterAnnotation] or [FailPullAfterAnnotation], and the reason of the event for it.
const StatusStartupDeadlineExceeded = "StartupDeadlineExceeded"

// Annotations.
const (
	// FailAfterAnnotation, a duration on a pod with restartPolicy Never or OnFailure, asks
	// the kubelet to fail the pod once the condition has been True that long.
	FailAfterAnnotation = "podstartup.alpha.kubernetes.io/fail-after"
	// FailPullAfterAnnotation, a duration on such a pod, asks the kubelet to try a pull once more
	// when it has been failing for that long, and to fail the pod if that attempt fails too.
	FailPullAfterAnnotation = "podstartup.alpha.kubernetes.io/fail-pull-after"
	// KeepAnnotation, "true" on a pod, its template or its Job, stops podstartup-controller from ending it.
	KeepAnnotation = "podstartup.alpha.kubernetes.io/keep"
	// WaitAnnotation, a duration on a pod or its Job, asks podstartup-controller for a longer wait, up to its rule's maxWait.
	WaitAnnotation = "podstartup.alpha.kubernetes.io/wait"
)

// DeadlinesIn returns the names of those of a pod's annotations that ask its kubelet for a deadline.
func DeadlinesIn(annotations map[string]string) (names []string) {
	for _, name := range []string{FailAfterAnnotation, FailPullAfterAnnotation} {
		if _, asks := annotations[name]; asks {
			names = append(names, name)
		}
	}
	return names
}

// The annotations in which podstartup-controller records why it ended a pod. They are
// on each [EventPodDeleted] event, and on the Job for the latest of its pods.
const (
	// ReasonAnnotation holds the reason.
	ReasonAnnotation = "podstartup.alpha.kubernetes.io/reason"
	// MessageAnnotation holds the message.
	MessageAnnotation = "podstartup.alpha.kubernetes.io/message"
	// PodAnnotation holds the pod's name.
	PodAnnotation = "podstartup.alpha.kubernetes.io/pod"
	// TimeAnnotation holds the time of the decision, as in RFC 3339.
	TimeAnnotation = "podstartup.alpha.kubernetes.io/time"
	// InferredAnnotation is "true" if the cause was worked out, and not reported in the condition.
	InferredAnnotation = "podstartup.alpha.kubernetes.io/inferred"
	// RuleAnnotation holds the name of the policy's rule, and ActionAnnotation what was done: FailJob, FailPod or Retry.
	RuleAnnotation   = "podstartup.alpha.kubernetes.io/rule"
	ActionAnnotation = "podstartup.alpha.kubernetes.io/action"
	// ContactAnnotation holds the policy's contact, if it has one.
	ContactAnnotation = "podstartup.alpha.kubernetes.io/contact"
)

// The reasons of the deadline's and the controller's events.
const (
	// EventStartupDeadlineIgnored is on a pod whose [FailAfterAnnotation] or [FailPullAfterAnnotation] cannot be honoured.
	EventStartupDeadlineIgnored = "StartupDeadlineIgnored"
	// EventPodDeleted is on the owners of a pod that podstartup-controller ends, by
	// any action. It outlives the pod, and its related object is that pod.
	EventPodDeleted = "PodFailedToStartup"
	// EventActionPending is on the owner of a pod that podstartup-controller will end, unless the cause is fixed in time.
	EventActionPending = "StartupActionPending"
	// EventActionHeld is on the owner of a pod that a rule would end, and says why podstartup-controller does not.
	EventActionHeld = "StartupActionHeld"
	// EventSettingIgnored is on a Job or CronJob with a rule or annotation that is misspelt or misplaced.
	EventSettingIgnored = "StartupSettingIgnored"
)
