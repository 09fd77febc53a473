description: The pod's SELinux level is not a level.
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
  reason: InvalidSecurityContext
  sentence: has the seLinuxOptions level $value, which is not a valid level
  names: [secret]
why: InvalidSecurityContext
