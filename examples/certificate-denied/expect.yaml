description: The signer denies the pod's certificate request.
needs: DenyingSigner
phase: Pending
waiting: [ContainerCreating]
waitingPatched: [VolumeConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedMount]
failedToStartup:
  reason: CertificateRefused
  names: [example.com/pods]
why: CertificateRefused
