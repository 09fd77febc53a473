# What docs/reasons.md adds to the cause and the fix in pkg/api. kubectl why links there, so each entry has to say more than it has printed.
# "shows" is how the error looks in Kubernetes, in the words that people search for.
InvalidImageName:
  shows: The pod's STATUS is `InvalidImageName`, and an `InspectFailed` event says `invalid reference format`.
  more: Look for a variable that was never filled in, such as `${TAG}`, for capitals in the repository, and for a space or `https://` in the name. No registry has been asked yet.
ImageNotPresent:
  shows: The pod's STATUS is `ErrImageNeverPull`.
  more: With kind or minikube, an image that you have built is on your machine and not on the node, until you run `kind load` or `minikube image load`. The name must match exactly, including the registry and the tag.
ConfigMapNotFound:
  shows: For a variable, the STATUS is `CreateContainerConfigError`. For a volume it stays `ContainerCreating`, and a `FailedMount` event says `configmap "NAME" not found`.
  more: "A pod can use only ConfigMaps of its own namespace. Check whether kustomize has added a hash to the name, and whether a Helm hook runs before the chart's ConfigMaps exist. If the pod can do without it, set `optional: true` on the reference."
ConfigMapKeyNotFound:
  shows: The STATUS is `CreateContainerConfigError` with `couldn't find key`, or a `FailedMount` event says `references non-existent config key`.
  more: "`kubectl describe configmap NAME` lists the keys, which are case-sensitive. `--from-file` makes one key that is named after the file, while `--from-env-file` makes one for each line."
SecretNotFound:
  shows: For a variable, the STATUS is `CreateContainerConfigError`. For a volume it stays `ContainerCreating`, and a `FailedMount` event says `secret "NAME" not found`.
  more: A pod can use only Secrets of its own namespace. If an operator is meant to create this one, ask why it has not, as in `kubectl why externalsecret/NAME` or `kubectl why certificate/NAME`. Once the Secret exists the pod starts by itself, within about two minutes.
SecretKeyNotFound:
  shows: The STATUS is `CreateContainerConfigError` with `couldn't find key`, or a `FailedMount` event says `references non-existent secret key`.
  more: "`kubectl describe secret NAME` lists the keys without their values. If the Secret is immutable, a stock kubelet [keeps its old copy](condition.md#immutable-objects) even after you create it again, so delete the pod too."
InvalidSecurityContext:
  shows: The STATUS is usually `CreateContainerConfigError`, with `container has runAsNonRoot and image will run as root` or `image has non-numeric user`.
  more: The kubelet can check `runAsNonRoot` only against a number, so a `USER` name in the image is not enough. A bad sysctl or SELinux label shows later, when the sandbox or the container is created.
InvalidSubPath:
  shows: The STATUS is `CreateContainerConfigError`, with `missing value for` or `failed to prepare subPath`.
  more: A `subPathExpr` can use only the same container's variables. The kubelet creates a missing subPath as a directory, which fails in a read-only volume or below a file.
InvalidFieldReference:
  shows: For a variable the STATUS is `CreateContainerConfigError`, and for a volume there is a `FailedMount` event. Both say that the container was not found.
  more: This usually follows the renaming of a container. In a variable you can leave `containerName` out, which means the container itself.
VolumeModeMismatch:
  shows: The pod stays in `ContainerCreating`, and a `FailedMount` event says `has volumeMode Block, but is specified in volumeMounts`, or the reverse.
  more: A claim's `volumeMode` cannot be changed. If the claim is what is wrong, you have to create it again.
HostPathUnavailable:
  shows: The pod stays in `ContainerCreating`, and a `FailedMount` event says `hostPath type check failed` or that the path does not exist.
  more: The path is on the node. With kind, minikube or Docker Desktop, that is not your own machine. The type `DirectoryOrCreate` makes a missing directory. If only some nodes have the path, select those with a node selector.
SeccompProfileNotFound:
  shows: The STATUS is `CreateContainerError`, with `cannot load seccomp profile`.
  more: The path is relative to the kubelet's seccomp folder, which is `/var/lib/kubelet/seccomp` by default. If a DaemonSet installs the profiles, a new node lacks them until its pod has run.
NoCommandSpecified:
  shows: The STATUS is `CreateContainerError`, with `no command specified`.
  more: An image has neither `ENTRYPOINT` nor `CMD` if it was built `FROM scratch` without them, or was made with `docker import`.
RuntimeHandlerNotFound:
  shows: The pod stays in `ContainerCreating`, and a `FailedCreatePodSandBox` event says `no runtime for "NAME" is configured`.
  more: A RuntimeClass only names a handler, such as `nvidia` or `runsc`, and does not install it. If only some nodes have it, set `scheduling.nodeSelector` in the RuntimeClass.
ClaimNotFound:
  shows: The pod is `Pending`, and a `FailedScheduling` event says `persistentvolumeclaim "NAME" not found`.
  more: The claim must be in the pod's namespace. A StatefulSet names its claims `TEMPLATE-SET-ORDINAL`, such as `data-db-0`. The scheduler tries the pod again as soon as the claim exists.
ClaimUnusable:
  shows: The pod is `Pending` or in `ContainerCreating`, and its events name the claim.
  more: Typically the claim is being deleted, has lost its volume, or belongs to another pod. A pod that sets `nodeName` bypasses the scheduler, so a claim that waits for its first consumer is never bound for it.
ServiceAccountNotFound:
  shows: There is no pod, and its owner has a `FailedCreate` event with `error looking up service account`.
  more: A Helm hook meets this if the chart's ServiceAccount is not a hook too. If the account was deleted after the pod was created, the pod has a `FailedMount` event for its `kube-api-access` volume instead.
ClusterObjectNotFound:
  shows: The pod stays in `ContainerCreating`, and a `FailedMount` or `FailedCreatePodSandBox` event names the object.
  more: These objects belong to no namespace, and usually come with an add-on. Check that the add-on is installed in this cluster.
CertificateRefused:
  shows: The pod stays in `ContainerCreating`, with a `FailedMount` event for a projected volume.
  more: The signer's reason is in the conditions of the PodCertificateRequest. After a fix on the signer's side, delete the pod so that its successor makes a new request.
InvalidEnvironment:
  shows: The STATUS is `CreateContainerConfigError` or `CreateContainerError`.
  more: A `fileKeyRef` reads a file that an init container must have written by then. A variable cannot hold binary data from a Secret, so mount such a key as a file.
InvalidVolume:
  shows: The pod stays in `ContainerCreating`, with a `FailedMount` event.
  more: The API server still accepts some volume types that the kubelet no longer has, such as `glusterfs` and `gitRepo`. Another cause is two items whose paths collide, such as `a` and `a/b`.
InvalidPodSpec:
  shows: The STATUS is `ContainerCreating`, `CreateContainerConfigError` or `CreateContainerError`.
  more: A common slip is a memory limit such as `128m`, which means thousandths of a byte. Write `128Mi`. Another is a hostname that is too long for the kernel with `setHostnameAsFQDN`.
UnsupportedOnNode:
  shows: The pod stays in `ContainerCreating` or `CreateContainerError`, and the event names the feature or program.
  more: For example, the node has no NFS or iSCSI client, or its runtime has no user namespaces. In a cluster with different kinds of node, the same pod may work on some of them.
VolumeSourceUnusable:
  shows: The pod stays in `ContainerCreating`, with a `FailedMount` event.
  more: In a projected volume, one source's key can have the name of another source's folder. An inline CSI volume needs `Ephemeral` in the CSIDriver's `volumeLifecycleModes`.
ImageUserNotFound:
  shows: The STATUS is `CreateContainerError`, with `no users found` or an error about `/etc/passwd`.
  more: A `USER` name works only if the image's own `/etc/passwd` has it, which a minimal image often does not. A numeric user needs no such entry.
ImageUnavailable:
  shows: The STATUS is `ErrImagePull` or `ImagePullBackOff`, with `not found`, `pull access denied`, `401 Unauthorized` or `no match for platform`.
  more: Many registries give the same answer for a private image as for one that does not exist, so check both the tag and the pull Secret. An image that was built on an ARM laptop may lack amd64. [A mirror's 404 may also be an outage](policy.md#a-404-does-not-prove-that-an-image-is-absent).
RegistryUnavailable:
  shows: The STATUS is `ErrImagePull` or `ImagePullBackOff`, with `i/o timeout`, `connection refused`, `429 Too Many Requests` or a 5xx status.
  more: The kubelet keeps trying, with pauses of up to five minutes. It is the node that pulls, so the node's DNS, proxy and firewall count, and not the pod's. Docker Hub's rate limit is higher with a pull Secret.
InsufficientResources:
  shows: The pod is `Pending`, and a `FailedScheduling` event says `Insufficient cpu`, `Insufficient memory` or the like.
  more: The scheduler adds up requests, and not real use, so a node can be full while it is idle. `kubectl describe node` shows what is allocated. If no node could hold the pod even when empty, the reason is [RequestTooLarge](#requesttoolarge). The verdict turns to Act after ten minutes if the nodes are full of pods that never end.
NodeConstraints:
  shows: The pod is `Pending`, and a `FailedScheduling` event says `didn't match Pod's node affinity/selector`, `had untolerated taint`, `volume node affinity conflict` or `didn't match PersistentVolume's node affinity`.
  more: The scheduler names only the first test that each node failed, so its message can point to the wrong constraint. [The diagnosis](diagnosis.md#pods-that-get-no-node) runs the tests again. `kubectl get nodes --show-labels` shows what there is to match.
SchedulingGated:
  shows: The pod's STATUS is `SchedulingGated`.
  more: The names under `spec.schedulingGates` tell you which controller holds the pod back, such as Kueue. Removing a gate by hand bypasses whatever it was there to enforce.
ClaimUnbound:
  shows: The pod is `Pending`, and a `FailedScheduling` event says `pod has unbound immediate PersistentVolumeClaims`.
  more: The provisioner writes its errors as events on the claim, and not on the pod. If nothing is ever going to provision it, the reason is [ClaimUnbindable](#claimunbindable).
VolumeUnavailable:
  shows: The pod stays in `ContainerCreating`, with a `FailedAttachVolume` or `FailedMount` event.
  more: After a node has failed, detaching its disks can take six minutes or more. On a new node, the CSI driver's own pod may not have started yet.
NetworkNotReady:
  shows: The pod stays in `ContainerCreating`, and a `FailedCreatePodSandBox` or `NetworkNotReady` event quotes the CNI plugin.
  more: On a new node this passes once the network plugin's pod runs. If it lasts, the node or its subnet has often run out of IP addresses.
QuotaExceeded:
  shows: There is no pod, and its owner has a `FailedCreate` event with `exceeded quota` or `must specify limits`.
  more: A quota on CPU or memory makes every container set that request or limit, init containers and injected sidecars too. A rolling update needs room for its extra pods. The owner retries with growing pauses, so a fix can take some minutes to show.
PodSpecRefused:
  shows: There is no pod, and its owner has a `FailedCreate` event with `violates PodSecurity`, `denied the request` or `is invalid`.
  more: Many checks apply only to pods, so the workload itself was accepted. For Pod Security, the namespace's label `pod-security.kubernetes.io/enforce` sets the level.
OutOfMemory:
  shows: The STATUS is `OOMKilled` or `CrashLoopBackOff`, and the exit code is 137.
  more: The limit covers every process of the container, and files in a memory-backed emptyDir. For Java or Node.js, leave room between the heap's size and the limit.
ProcessExited:
  shows: The STATUS is `Error`, `Completed` or `CrashLoopBackOff`.
  more: "`kubectl why --logs` shows the end of the run that failed. Exit code 127 usually means that a script called a missing command. In a Deployment even exit code 0 leads to a restart, so the program has to stay in the foreground."
StillStarting:
  shows: The STATUS is `Pending`, `ContainerCreating`, `PodInitializing` or `Init:0/1`.
  more: The message names the step. A large image can take many minutes to pull. An init container that waits for another service can run for ever, so read its log if this lasts.
PriorityClassNotFound:
  shows: There is no pod, and its owner has a `FailedCreate` event with `no PriorityClass with name`.
  more: A PriorityClass belongs to no namespace, so it is easily left behind when manifests move to another cluster.
RuntimeClassNotFound:
  shows: There is no pod, and its owner has a `FailedCreate` event with `RuntimeClass "NAME" not found`.
  more: GPU charts often name the class `nvidia`. On a cluster where that runtime is the default, the class may not exist, and you can leave the field out.
LimitRangeViolated:
  shows: There is no pod, and its owner has a `FailedCreate` event with `maximum cpu usage per Container` or the like.
  more: A LimitRange also fills in defaults. Its default limit can be lower than a request that you have set, so set both.
WebhookServiceNotFound:
  shows: There is no pod, and its owner has a `FailedCreate` event with `failed calling webhook` and `service "NAME" not found`.
  more: A webhook's configuration belongs to no namespace, so it stays when someone removes an add-on by deleting its namespace. It then blocks every pod that it matches.
WebhookUnavailable:
  shows: There is no pod, and its owner has a `FailedCreate` event with `failed calling webhook`, and `no endpoints available`, a timeout or an `x509` error.
  more: The message names the webhook's Service, so ask `kubectl why svc/NAME` in its namespace. On a private cluster, a firewall between the control plane and the webhook's port also gives a timeout.
RequestTooLarge:
  shows: The pod is `Pending`, and a `FailedScheduling` event says `Insufficient cpu`, `Insufficient memory` or `Insufficient nvidia.com/gpu`.
  more: "Check the unit first: `cpu: 500` is 500 cores, where `500m` was meant. A node offers less than its size, because the system keeps a part. It offers GPUs only while their device plugin runs."
StorageClassNotFound:
  shows: The pod and its claim are `Pending`, and the claim has an event with `storageclass.storage.k8s.io "NAME" not found`.
  more: The names of classes differ from one cloud to the next. If you leave `storageClassName` out, the claim gets the cluster's default.
ClaimTemplateNotFound:
  shows: The pod is `Pending`, with a `FailedResourceClaimCreation` event.
  more: "Check that the pod uses the right field: `resourceClaimTemplateName` is for a template, and `resourceClaimName` for a claim that exists."
DeviceClassNotFound:
  shows: The pod is `Pending`, and a `FailedScheduling` event says that the device class does not exist.
  more: A DRA driver installs its own DeviceClasses. A device plugin does not, so with one of those request the device under `resources.limits` instead.
SchedulerNotFound:
  shows: The pod is `Pending`, and has no events at all.
  more: The default scheduler ignores a pod that names another. An operator or a webhook may have set `schedulerName` for you, as for Volcano or YuniKorn.
AwaitingOldPods:
  shows: The pod is `Pending`, and a `FailedScheduling` event says `didn't match pod anti-affinity rules` or `didn't have free ports`.
  more: This is normal for a Job that runs one pod on each node at a time. If the pods in the way were going to stay, the reason would be [NodeConstraints](#nodeconstraints).
AwaitingComponent:
  shows: The object has no status and no events, or its status is out of date.
  more: If every new object is affected, look at the control plane. A Job with `managedBy` is left to the controller that it names, and does nothing if that is not installed.
NodeNotFound:
  shows: The pod is `Pending`, has a node's name, and has no events.
  more: Kubernetes deletes such a pod after about a minute, and its owner then creates another. A manifest that was saved from a running pod has that pod's `nodeName`.
NodeUnavailable:
  shows: "`kubectl get nodes` shows `NotReady` or `SchedulingDisabled`, or a node has a condition such as `DiskPressure`."
  more: "`kubectl why node/NAME` gives the node's own message. By default, pods are evicted from a node that has not been ready for five minutes. The verdict turns to Act once a pod has waited 15 minutes for nodes that have all been down for as long."
NodeRefusedPod:
  shows: The pod's STATUS is `OutOfcpu`, `OutOfmemory`, `NodeAffinity`, `SysctlForbidden` or `UnexpectedAdmissionError`.
  more: A pod that sets `nodeName` bypasses the scheduler, so the kubelet is the first to check that it fits. It can also happen once after a node restarts, and the owner's next pod then works.
PullSecretNotFound:
  shows: The STATUS is `ImagePullBackOff`, and there is a `FailedToRetrieveImagePullSecret` event.
  more: Each namespace needs its own copy of a pull Secret, of the type `kubernetes.io/dockerconfigjson`. The name may come from the pod's ServiceAccount, and not from your manifest.
ImagePullFailing:
  shows: The STATUS is `ErrImagePull` or `ImagePullBackOff`, and the condition `FailedToStartup` is Unknown.
  more: Only [the patched kubelet](condition.md#failing-pulls) gives this reason. A pod can ask to be failed after [a deadline](deadlines.md#a-deadline-for-failing-pulls).
PullFailed:
  shows: The STATUS is `ImagePullBackOff`, and the only message is `Back-off pulling image`.
  more: Before Kubernetes 1.32 the status drops the error during the back-off, and its event expires after an hour. Deleting the pod makes its successor try at once.
ContainerCannotRun:
  shows: The STATUS is `StartError`, `RunContainerError` or `CrashLoopBackOff`, with `executable file not found`, `permission denied` or `not a directory`.
  more: "`command` is not run by a shell, so each word must be an item of its own. A minimal image may have no `sh` or `bash` at all."
PostStartHookFailed:
  shows: The STATUS is `PostStartHookError` or `CrashLoopBackOff`, with a `FailedPostStartHook` event.
  more: The hook's output does not go to the container's log. Look for it in the event or in the kubelet's log.
StartupProbeFailed:
  shows: The container restarts, and an `Unhealthy` event says `Startup probe failed`.
  more: The program has `failureThreshold` times `periodSeconds` to start, which is only 30 seconds by default. A low CPU limit makes a start much slower.
LivenessProbeFailed:
  shows: The container restarts with exit code 137 or 143, and an `Unhealthy` event says `Liveness probe failed`.
  more: A probe times out after one second by default. The kubelet connects to the pod's address, so a program that listens only on 127.0.0.1 never passes.
InvalidProbe:
  shows: An `Unhealthy` event says `probe errored`, or that the executable was not found.
  more: An exec probe runs inside the container, so `curl` or `sh` must be in the image. An `httpGet` or `tcpSocket` probe needs neither.
ReadinessProbeFailing:
  shows: The pod is `Running` with READY `0/1`, and an `Unhealthy` event says `Readiness probe failed`.
  more: "`connection refused` means that nothing listens on that port yet, and a 503 that the program says it is not ready. The pod gets no traffic from a Service meanwhile, and is not restarted."
ReadinessGatePending:
  shows: The pod is `Running`, and `kubectl get pods -o wide` shows READINESS GATES `0/1`.
  more: A load balancer's controller often adds such a gate, and sets it once its own health check passes. Check the target's health at the load balancer.
PodEvicted:
  shows: The pod's STATUS is `Evicted`, `Error` or `ContainerStatusUnknown`, with `The node was low on resource`.
  more: A node first evicts the pods that use more than they request. Logs and emptyDir volumes count as ephemeral storage.
PodDisrupted:
  shows: The pod has failed, and has the condition `DisruptionTarget`.
  more: That condition's reason says who stopped it. In a Job, a `podFailurePolicy` rule with the action `Ignore` on that condition keeps this from using up a retry.
DeadlineExceeded:
  shows: The Job or pod has failed with the reason `DeadlineExceeded`.
  more: A Job's deadline counts from its start, including the time that its pods are Pending. Kubernetes deletes the Job's running pods at the deadline, and their logs with them.
JobFailed:
  shows: The Job has the condition `Failed`, with the reason `BackoffLimitExceeded` or `PodFailurePolicy`.
  more: "With `restartPolicy: OnFailure`, Kubernetes deletes the pod when the Job fails. Use `Never` to keep the failed pods and their logs."
ProgressDeadlineExceeded:
  shows: "`kubectl rollout status` says that the Deployment `exceeded its progress deadline`."
  more: The deadline is 10 minutes by default. Kubernetes only reports it, and neither stops nor undoes the rollout. `kubectl rollout undo` goes back to the last revision.
Suspended:
  shows: The workload has `spec.paused` or `spec.suspend` set, and creates no new pods.
  more: Resume a Deployment with `kubectl rollout resume`, and a Job or CronJob by setting `suspend` to false. If Kueue manages the Job, fix its queue instead, or Kueue will suspend it again.
Queued:
  shows: The Job's STATUS is `Suspended`, and it has no pods.
  more: With Kueue, `kubectl get workloads` shows what has been admitted, and `kubectl describe clusterqueue` how much quota is in use.
InvalidSchedule:
  shows: The CronJob creates no Jobs, and has an event such as `UnparseableSchedule` or `UnknownTimeZone`.
  more: A schedule can be well formed and still never come, such as the 30th of February. A time zone is a name such as `Europe/Berlin`.
RunMissed:
  shows: The CronJob has a `MissSchedule` event, and no Job for that time.
  more: "With `concurrencyPolicy: Forbid`, an earlier run that is still active makes the next one miss its time. To run it now, use `kubectl create job NAME --from=cronjob/CRONJOB`."
Terminating:
  shows: The STATUS is `Terminating`.
  more: A pod has its `terminationGracePeriodSeconds` to stop, which is 30 by default. If it always takes that long, its program probably ignores SIGTERM.
DeletionStuck:
  shows: The STATUS stays `Terminating`, long after the grace period.
  more: A finalizer stays for ever if its operator was uninstalled first. Deleting a pod with `--force` only removes its record, so its containers may still be running on a node that is cut off.
AwaitingQuota:
  shows: There is no pod, and its owner has a `FailedCreate` event with `exceeded quota`.
  more: The owner retries with growing pauses, so the pod can come some minutes after there is room. If no running work would free enough, the reason is [QuotaExceeded](#quotaexceeded).
AwaitingNextRun:
  shows: The CronJob's latest Job has failed or is stuck.
  more: A Job keeps the template that it was created with. To try your fix now, use `kubectl create job NAME --from=cronjob/CRONJOB`.
ClaimUnbindable:
  shows: The claim stays `Pending`, with an event such as `no persistent volumes available for this claim and no storage class is set`.
  more: The cluster may have no default StorageClass, or the class's CSI driver may not be installed. A volume in the phase `Released` is not bound again until you remove its `claimRef`.
MountRefused:
  shows: The pod stays in `ContainerCreating`, and its events say `access denied by server`, `wrong fs type`, `Multi-Attach error` or `Waiting for detach`.
  more: A `ReadWriteOnce` volume can be on only one node. A Deployment that uses one needs the strategy `Recreate`, or its new pod may wait for the old one for ever.
HeldByContainer:
  shows: The pod's STATUS is `NotReady` with READY `1/2`, and its Job never completes.
  more: A pod ends only when all its containers have. The usual cause is an injected proxy, such as Istio's or Linkerd's, and both have a setting to inject it as a native sidecar.
StillRunning:
  shows: The Job or pod is `Running`.
  more: You get this only with `--for=complete`. Without that flag, a Job is Fine as soon as its pods run.
ResourceNotReady:
  shows: The object's status has a condition such as `Ready` that is False, or a phase such as Pending.
  more: The message is the operator's own. [The status is read by convention](diagnosis.md#custom-resources), so an operator that reports a lasting error as merely not ready also gives this reason.
ResourceFailed:
  shows: The object's status has a condition such as `Stalled` or `Degraded` that is True, or a phase such as Failed. For a Service, there are no endpoints.
  more: For a custom resource the message is the operator's own, [found by convention](diagnosis.md#custom-resources). A Service's selector must match the labels of the pods, and not those of their Deployment.
