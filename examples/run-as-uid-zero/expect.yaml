description: An init container sets both runAsNonRoot and runAsUser 0.
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "False"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: InvalidSecurityContext
  sentence: has runAsNonRoot, but its runAsUser is 0, which is root
  names: [prepare]
why: InvalidSecurityContext
