description: nodeName skips the scheduler, and the volume belongs to another node.
phase: Pending
waiting: [ContainerCreating]
waitingPatched: [VolumeConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedMount]
failedToStartup:
  reason: ClaimUnusable
  sentence: uses $claim, whose PersistentVolume has a nodeAffinity that excludes this node
  names: [volume-node-affinity]
why: ClaimUnusable
