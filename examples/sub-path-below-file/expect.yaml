description: A sidecar's subPath goes on below one of a ConfigMap's files.
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "False"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
repeats: true
failedToStartup:
  reason: InvalidSubPath
  names: [proxy, ca.crt/pem]
why: InvalidSubPath
