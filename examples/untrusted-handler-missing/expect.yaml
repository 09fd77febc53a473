description: The pod asks containerd for its untrusted handler, which the node lacks.
phase: Pending
waiting: [ContainerCreating]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedCreatePodSandBox]
failedToStartup:
  reason: UnsupportedOnNode
  sentence: has annotation $key, and the node has no handler for untrusted workloads
  names: [io.kubernetes.cri.untrusted-workload]
why: UnsupportedOnNode
