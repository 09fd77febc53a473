description: The PersistentVolumeClaim does not exist, so no kubelet sees the pod.
proposal: true
phase: Pending
conditions:
  PodScheduled: "False"
events: [FailedScheduling]
failedToStartup:
  never: true
why: ClaimNotFound
