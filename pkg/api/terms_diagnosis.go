package api

// Problem says what is wrong, where a [Reason] says why. One reason can appear
// under two problems.
type Problem string

// The problems, in the order in which a pod meets them.
const (
	// ProblemCreationRefused means that the API server does not accept the pod.
	ProblemCreationRefused Problem = "PodCreationRefused"
	// ProblemScheduling means that the pod has no node.
	ProblemScheduling Problem = "SchedulingBlocked"
	// ProblemStartBlocked means that the node cannot start a container.
	ProblemStartBlocked Problem = "ContainerStartBlocked"
	// ProblemRestarting means that a container has stopped and will be started again.
	ProblemRestarting Problem = "ContainerRestarting"
	// ProblemFailed means that a pod or Job has ended without success.
	ProblemFailed Problem = "Failed"
	// ProblemNotReady means that no step has failed, but the last is still to come.
	ProblemNotReady Problem = "NotReady"
	// ProblemNotStarted means that the workload's controller is not trying to run it.
	ProblemNotStarted Problem = "NotStarted"
	// ProblemDeleting means that the object is on its way out.
	ProblemDeleting Problem = "BeingDeleted"
)

// The reasons that only a diagnosis gives. They never appear in the condition.
const (
	ReasonImageUnavailable      Reason = "ImageUnavailable"
	ReasonRegistryUnavailable   Reason = "RegistryUnavailable"
	ReasonInsufficientResources Reason = "InsufficientResources"
	ReasonNodeConstraints       Reason = "NodeConstraints"
	ReasonSchedulingGated       Reason = "SchedulingGated"
	ReasonClaimUnbound          Reason = "ClaimUnbound"
	ReasonVolumeUnavailable     Reason = "VolumeUnavailable"
	ReasonNetworkNotReady       Reason = "NetworkNotReady"
	ReasonQuotaExceeded         Reason = "QuotaExceeded"
	ReasonPodSpecRefused        Reason = "PodSpecRefused"
	ReasonOutOfMemory           Reason = "OutOfMemory"
	ReasonProcessExited         Reason = "ProcessExited"
	ReasonStillStarting         Reason = "StillStarting"

	ReasonPriorityClassNotFound    Reason = "PriorityClassNotFound"
	ReasonRuntimeClassNotFound     Reason = "RuntimeClassNotFound"
	ReasonLimitRangeViolated       Reason = "LimitRangeViolated"
	ReasonWebhookServiceNotFound   Reason = "WebhookServiceNotFound"
	ReasonWebhookUnavailable       Reason = "WebhookUnavailable"
	ReasonRequestTooLarge          Reason = "RequestTooLarge"
	ReasonStorageClassNotFound     Reason = "StorageClassNotFound"
	ReasonClaimTemplateNotFound    Reason = "ClaimTemplateNotFound"
	ReasonDeviceClassNotFound      Reason = "DeviceClassNotFound"
	ReasonSchedulerNotFound        Reason = "SchedulerNotFound"
	ReasonAwaitingOldPods          Reason = "AwaitingOldPods"
	ReasonAwaitingComponent        Reason = "AwaitingComponent"
	ReasonNodeNotFound             Reason = "NodeNotFound"
	ReasonNodeUnavailable          Reason = "NodeUnavailable"
	ReasonNodeRefusedPod           Reason = "NodeRefusedPod"
	ReasonPullSecretNotFound       Reason = "PullSecretNotFound"
	ReasonPullFailed               Reason = "PullFailed"
	ReasonContainerCannotRun       Reason = "ContainerCannotRun"
	ReasonPostStartHookFailed      Reason = "PostStartHookFailed"
	ReasonStartupProbeFailed       Reason = "StartupProbeFailed"
	ReasonLivenessProbeFailed      Reason = "LivenessProbeFailed"
	ReasonInvalidProbe             Reason = "InvalidProbe"
	ReasonReadinessProbeFailing    Reason = "ReadinessProbeFailing"
	ReasonReadinessGatePending     Reason = "ReadinessGatePending"
	ReasonPodEvicted               Reason = "PodEvicted"
	ReasonPodDisrupted             Reason = "PodDisrupted"
	ReasonDeadlineExceeded         Reason = "DeadlineExceeded"
	ReasonJobFailed                Reason = "JobFailed"
	ReasonProgressDeadlineExceeded Reason = "ProgressDeadlineExceeded"
	ReasonSuspended                Reason = "Suspended"
	ReasonQueued                   Reason = "Queued"
	ReasonInvalidSchedule          Reason = "InvalidSchedule"
	ReasonRunMissed                Reason = "RunMissed"
	ReasonTerminating              Reason = "Terminating"
	ReasonDeletionStuck            Reason = "DeletionStuck"
	ReasonAwaitingQuota            Reason = "AwaitingQuota"
	ReasonAwaitingNextRun          Reason = "AwaitingNextRun"
	ReasonClaimUnbindable          Reason = "ClaimUnbindable"
	ReasonMountRefused             Reason = "MountRefused"
	ReasonHeldByContainer          Reason = "HeldByContainer"
	ReasonStillRunning             Reason = "StillRunning"
	ReasonResourceNotReady         Reason = "ResourceNotReady"
	ReasonResourceFailed           Reason = "ResourceFailed"
)

var diagnosisTerms = []Term{
	{
		Reason: ReasonImageUnavailable, Class: Blocked, Example: "image-does-not-exist",
		Cause: "The registry has no such image, refuses access to it, or has it only for another platform; or the node cannot trust or find the registry. A mirror can give the first two answers in an outage.",
		Fix:   "Correct the image name, push the image, or add an imagePullSecret.",
	},
	{
		Reason: ReasonRegistryUnavailable, Class: Transient, Example: "registry-unreachable",
		Cause: "The pull failed for a cause that may pass.",
		Fix:   "Wait for the retry. If it lasts, check the node's route to the registry.",
	},
	{
		Reason: ReasonInsufficientResources, Class: Transient,
		Cause: "No node has room now for the pod's requests, devices or host ports, or an autoscaler has yet to add a node that fits.",
		Fix:   "Wait for room or a new node, or lower the requests.",
	},
	{
		Reason: ReasonNodeConstraints, Class: Blocked, Example: "node-constraints",
		Cause: "No node meets the pod's selector, affinity, tolerations or spread, or the affinity of its volumes. Or a pod that stays has the port, claim or room that it needs, or no driver offers its device.",
		Fix:   "Relax the constraint, or add a node that meets it.",
	},
	{
		Reason: ReasonSchedulingGated, Class: Transient, Example: "scheduling-gated",
		Cause: "The pod has scheduling gates.",
		Fix:   "Wait for the controller that set the gates.",
	},
	{
		Reason: ReasonClaimUnbound, Class: Transient, Example: "provisioner-down",
		Cause: "A PersistentVolumeClaim has no volume yet.",
		Fix:   "Wait for the provisioner. If it lasts, check the claim's storage class.",
	},
	{
		Reason: ReasonVolumeUnavailable, Class: Transient, Example: "csi-driver-missing",
		Cause: "No node has room for a volume now, or it cannot be attached or mounted yet.",
		Fix:   "Wait for the retry. If it lasts, check the volume and its driver.",
	},
	{
		Reason: ReasonNetworkNotReady, Class: Transient, Example: "network-not-ready",
		Cause: "The node cannot set up the pod's network yet.",
		Fix:   "Wait for the retry. If it lasts, check the network plugin.",
	},
	{
		Reason: ReasonQuotaExceeded, Class: Blocked, Example: "quota-exceeded",
		Cause: "A ResourceQuota has no room for the pod and no running work will free enough, or it needs a request or limit that the pod lacks. It is also the reason for a queue that could never admit the work, and for a cloud's quota that stops an autoscaler.",
		Fix:   "Free or raise the quota, or change the requests as the message says.",
	},
	{
		Reason: ReasonPodSpecRefused, Class: Terminal, Example: "pod-spec-refused",
		Cause: "The API server refuses the pod template.",
		Fix:   "Correct the template as the message says.",
	},
	{
		Reason: ReasonOutOfMemory, Class: Terminal, Example: "out-of-memory",
		Cause: "A container was killed for using too much memory.",
		Fix:   "Raise the memory limit, or make the program use less.",
	},
	{
		Reason: ReasonProcessExited, Class: Blocked, Example: "process-exits",
		Cause: "A container's process exits.",
		Fix:   "Read the container's logs.",
	},
	{
		Reason: ReasonStillStarting, Class: Transient, Example: "still-starting",
		Cause: "The pod is starting, and nothing has failed.",
		Fix:   "Wait.",
	},
	{
		Reason: ReasonPriorityClassNotFound, Class: Blocked, Example: "priority-class-missing",
		Cause: "The pod template names a PriorityClass that does not exist.",
		Fix:   "Have the cluster's administrator create it, or correct priorityClassName.",
	},
	{
		Reason: ReasonRuntimeClassNotFound, Class: Blocked, Example: "runtime-class-missing",
		Cause: "The pod template names a RuntimeClass that does not exist.",
		Fix:   "Have the cluster's administrator create it, or correct runtimeClassName.",
	},
	{
		Reason: ReasonLimitRangeViolated, Class: Blocked, Example: "limit-range-violated",
		Cause: "A LimitRange of the namespace refuses the pod's requests or limits.",
		Fix:   "Bring them within the range, or widen the LimitRange.",
	},
	{
		Reason: ReasonWebhookServiceNotFound, Class: Blocked, Example: "webhook-service-missing",
		Cause: "An admission webhook must see the pod, and its Service does not exist.",
		Fix:   "Install the webhook's server again, or delete its configuration.",
	},
	{
		Reason: ReasonWebhookUnavailable, Class: Transient, Example: "webhook-down",
		Cause: "An admission webhook must see the pod, and does not answer.",
		Fix:   "Wait for the retry. If it lasts, check the webhook's pods and its certificate.",
	},
	{
		Reason: ReasonRequestTooLarge, Class: Blocked, Example: "insufficient-resources",
		Cause: "No node that the pod may use could hold its requests, even if it were empty.",
		Fix:   "Lower the request, or add a node that has enough.",
	},
	{
		Reason: ReasonStorageClassNotFound, Class: Blocked, Example: "volume-claim-unbound",
		Cause: "A claim names a StorageClass that does not exist.",
		Fix:   "Create the StorageClass, or make the claim again with another.",
	},
	{
		Reason: ReasonClaimTemplateNotFound, Class: Blocked, Example: "claim-template-missing",
		Cause: "The pod names a ResourceClaimTemplate that does not exist.",
		Fix:   "Create the template in the pod's namespace, or correct its name.",
	},
	{
		Reason: ReasonDeviceClassNotFound, Class: Blocked, Example: "device-class-missing",
		Cause: "A ResourceClaim asks for a DeviceClass that does not exist.",
		Fix:   "Install the device's driver, or correct deviceClassName.",
	},
	{
		Reason: ReasonSchedulerNotFound, Class: Blocked, Example: "scheduler-missing",
		Cause: "The pod names a scheduler of its own, of which there is no sign.",
		Fix:   "Start that scheduler, or correct schedulerName.",
	},
	{
		Reason: ReasonAwaitingOldPods, Class: Transient, Example: "job-runs-in-waves",
		Cause: "Anti-affinity, spread or a host port keeps the pod from nodes that other pods will leave.",
		Fix:   "Wait for those pods to end.",
	},
	{
		Reason: ReasonAwaitingComponent, Class: Transient, Example: "job-managed-elsewhere",
		Cause: "The scheduler, kubelet or controller that should act next has not done so.",
		Fix:   "Wait. If it lasts, check that the component which the message names is running.",
	},
	{
		Reason: ReasonNodeNotFound, Class: Blocked,
		Cause: "The pod is bound to a node that does not exist.",
		Fix:   "Correct nodeName, or leave the choice of node to the scheduler.",
	},
	{
		Reason: ReasonNodeUnavailable, Class: Transient,
		Cause: "The pod's node, or each node that fits it, is not ready, under pressure or cordoned.",
		Fix:   "Wait for the node. If it lasts, repair or uncordon it.",
	},
	{
		Reason: ReasonNodeRefusedPod, Class: Terminal, Example: "node-refuses-pod",
		Cause: "The kubelet did not admit the pod, which has therefore failed.",
		Fix:   "Change the resource or field that the message names, or run the pod on another node.",
	},
	{
		Reason: ReasonPullSecretNotFound, Class: Blocked, Example: "pull-secret-missing",
		Cause: "The registry refuses access, and the node cannot get one of the pod's imagePullSecrets.",
		Fix:   "Create the Secret in the pod's namespace, or correct its name.",
	},
	{
		Reason: ReasonImagePullFailing, Class: Transient,
		Cause: "The node has failed to pull an image, and has not succeeded since. It cannot tell a mistake from an outage.",
		Fix:   "Read the error in the pod's events. Check the image's name and tag, the pull Secrets, and the registry.",
	},
	{
		Reason: ReasonPullFailed, Class: Transient,
		Cause: "The pull failed, and neither the status nor an event says why.",
		Fix:   "Wait for the next attempt, whose event has the cause.",
	},
	{
		Reason: ReasonContainerCannotRun, Class: Blocked, Example: "command-not-found",
		Cause: "The container was created, but the runtime cannot execute its command or make its mounts.",
		Fix:   "Correct the command, the mount or the image, as the message says.",
	},
	{
		Reason: ReasonPostStartHookFailed, Class: Blocked, Example: "post-start-hook-fails",
		Cause: "The postStart hook fails, so the kubelet kills the container.",
		Fix:   "Correct the hook. It may run before the container's own program is up.",
	},
	{
		Reason: ReasonStartupProbeFailed, Class: Blocked, Example: "startup-probe-kills",
		Cause: "The startup probe does not pass in time, so the kubelet kills the container.",
		Fix:   "Correct the probe, or raise its failureThreshold if the program is only slow.",
	},
	{
		Reason: ReasonLivenessProbeFailed, Class: Blocked, Example: "liveness-probe-kills",
		Cause: "The liveness probe fails, so the kubelet kills the container.",
		Fix:   "Correct the probe, or add a startup probe if the program is slow to start. Read the logs if it hangs.",
	},
	{
		Reason: ReasonInvalidProbe, Class: Blocked, Example: "probe-command-missing",
		Cause: "A probe cannot be run: its command is not in the container, or its port has no such name.",
		Fix:   "Correct the probe.",
	},
	{
		Reason: ReasonReadinessProbeFailing, Class: Transient, Example: "readiness-probe-fails",
		Cause: "The container runs, and its readiness probe does not pass yet.",
		Fix:   "Wait. If it lasts, read the logs, and check what the probe asks.",
	},
	{
		Reason: ReasonReadinessGatePending, Class: Transient, Example: "readiness-gate-unset",
		Cause: "The containers are ready, but the condition of a readiness gate is not True.",
		Fix:   "Wait for the controller that sets the condition. If it lasts, check that it runs.",
	},
	{
		Reason: ReasonPodEvicted, Class: Terminal,
		Cause: "The kubelet evicted the pod, for the node's lack of a resource or for the pod's own storage limit.",
		Fix:   "Raise the request or limit that the message names, and make the pod again.",
	},
	{
		Reason: ReasonPodDisrupted, Class: Terminal,
		Cause: "The pod was stopped by preemption, a drain, a taint or the loss of its node.",
		Fix:   "Make the pod again, or run it under a controller that does.",
	},
	{
		Reason: ReasonDeadlineExceeded, Class: Terminal, Example: "pod-deadline-passed",
		Cause: "The pod or Job outlasted its activeDeadlineSeconds.",
		Fix:   "Fix what held it up or raise the deadline, and create it again.",
	},
	{
		Reason: ReasonJobFailed, Class: Terminal,
		Cause: "The Job has used up its retries or met a rule of its podFailurePolicy, and no pod is left to say more.",
		Fix:   "Make the Job again, and read the logs of its pods before they are removed.",
	},
	{
		Reason: ReasonProgressDeadlineExceeded, Class: Blocked, Example: "rollout-deadline-passed",
		Cause: "A Deployment's rollout has made no progress for its progressDeadlineSeconds.",
		Fix:   "Fix what holds up the new pods, or undo the rollout.",
	},
	{
		Reason: ReasonSuspended, Class: Blocked, Example: "deployment-paused",
		Cause: "The workload is paused or suspended, or its queue is absent or stopped, so nothing is trying to run it.",
		Fix:   "Resume it.",
	},
	{
		Reason: ReasonQueued, Class: Transient, Example: "job-queued",
		Cause: "The Job is suspended, and a queue or its owner decides when it runs.",
		Fix:   "Wait for its turn. If it lasts, check the queue and its quota.",
	},
	{
		Reason: ReasonInvalidSchedule, Class: Terminal, Example: "cron-job-never-due",
		Cause: "The CronJob's controller cannot use its schedule or time zone.",
		Fix:   "Correct schedule or timeZone.",
	},
	{
		Reason: ReasonRunMissed, Class: Transient,
		Cause: "The CronJob's last run was not started within startingDeadlineSeconds.",
		Fix:   "Wait for the next run, or raise startingDeadlineSeconds.",
	},
	{
		Reason: ReasonTerminating, Class: Transient, Example: "deletion-under-way",
		Cause: "The object is being deleted.",
		Fix:   "Wait.",
	},
	{
		Reason: ReasonDeletionStuck, Class: Blocked, Example: "finalizer-holds-pod",
		Cause: "The deletion is overdue: a finalizer remains, or the node has not stopped the pod.",
		Fix:   "Check the controller that owns the finalizer, or the node. Remove a finalizer by hand only if its work is done.",
	},
	{
		Reason: ReasonAwaitingQuota, Class: Transient, Example: "quota-frees-up",
		Cause: "A ResourceQuota had no room for the pod, but has now, or will have once other pods end.",
		Fix:   "Wait, or raise the quota.",
	},
	{
		Reason: ReasonAwaitingNextRun, Class: Transient,
		Cause: "A run of the CronJob failed or is stuck, and the template has changed since.",
		Fix:   "Nothing: the next run uses the new template.",
	},
	{
		Reason: ReasonClaimUnbindable, Class: Blocked, Example: "claim-without-class",
		Cause: "Nothing will provision a volume for a PersistentVolumeClaim, and none that exists can be bound to it.",
		Fix:   "Create a PersistentVolume that fits the claim, or make the claim again with another storageClassName.",
	},
	{
		Reason: ReasonMountRefused, Class: Blocked,
		Cause: "The node, a driver or the runtime refuses a mount each time, for what it asks. Or a pod that stays has the volume attached to another node.",
		Fix:   "Correct the volume, its mountOptions or the volumeMount, as the message says.",
	},
	{
		Reason: ReasonHeldByContainer, Class: Transient, Example: "job-held-by-proxy",
		Cause: "One of the pod's containers has completed, and another runs on.",
		Fix:   "If that one is a helper, such as a proxy, make it an init container with restartPolicy: Always. Otherwise wait.",
	},
	{
		Reason: ReasonStillRunning, Class: Transient,
		Cause: "The question was whether the pod or Job has completed, and it is still at work.",
		Fix:   "Wait.",
	},
	{
		Reason: ReasonResourceNotReady, Class: Transient,
		Cause: "A custom resource, a Service or another object that is no workload is not ready, and no pod explains more.",
		Fix:   "Wait. If it lasts, do as the message says, or read the logs of the resource's operator.",
	},
	{
		Reason: ReasonResourceFailed, Class: Blocked,
		Cause: "A custom resource or another object says that it has failed, stalled or is degraded, and no pod explains more. Or a Service's selector or targetPort matches nothing.",
		Fix:   "Do as the message says, or read the logs of the resource's operator.",
	},
}
