description: A permitted sysctl has a value that the kernel refuses.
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
  sentence: sets sysctl $name to $value, which the kernel refuses
  names: [net.ipv4.ip_local_port_range, 1024-65000]
why: InvalidSecurityContext
