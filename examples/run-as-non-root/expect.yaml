description: runAsNonRoot is set, and the image runs as root.
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: InvalidSecurityContext
  sentence: has runAsNonRoot, but image $image runs as root
  names: [main]
why: InvalidSecurityContext
