description: The signer denies the pod's certificate request.
since: "1.37"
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
  sentence: needs a pod certificate, which $signer has denied or failed to issue
  names: [example.com/pods]
why: CertificateRefused
