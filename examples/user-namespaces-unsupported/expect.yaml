description: The pod asks for a user namespace, and its runtime has none.
since: "1.33"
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
  sentence: has hostUsers false, and its runtime on the node does not support user namespaces
why: UnsupportedOnNode
