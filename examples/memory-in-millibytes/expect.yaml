description: 256m was typed for 256Mi, which is a quarter of a byte.
report: https://github.com/vllm-project/aibrix/issues/694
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
  reason: InvalidPodSpec
  sentence: is kept in memory, and does not fit in the pod's memory limit of $value
  names: [256m]
why: InvalidPodSpec
