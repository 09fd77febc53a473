description: A hostPath with no type does not exist, and nothing creates it for a subPath.
report: https://github.com/kubernetes/kubernetes/issues/66583
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
repeats: true
failedToStartup:
  reason: HostPathUnavailable
  sentence: mounts a subPath of $path, which does not exist on the node
  names: [/logs/pods]
why: HostPathUnavailable
