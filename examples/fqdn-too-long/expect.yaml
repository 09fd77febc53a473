description: The host name with its domain passes the kernel's 64 characters.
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
  sentence: has setHostnameAsFQDN, and its host name $name is longer than 64 characters
why: InvalidPodSpec
