description: A bandwidth of 10m was typed for 10M.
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
  reason: InvalidPodSpec
  sentence: has annotation $key with the value $value, which the node's runtime refuses
  names: [kubernetes.io/ingress-bandwidth, 10m]
why: InvalidPodSpec
