description: With no rule, the kubelet fails each attempt until backoffLimit ends the Job.
failedToStartup:
  reason: ConfigMapNotFound
  names: [settings]
why: ConfigMapNotFound
job:
  route: kubelet
  condition: Failed
  reason: BackoffLimitExceeded
  failed: 2
