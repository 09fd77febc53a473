description: With no rule, the controller deletes each attempt until backoffLimit ends the Job.
failedToStartup:
  reason: ConfigMapNotFound
  names: [settings]
why: ConfigMapNotFound
job:
  route: controller
  condition: Failed
  reason: BackoffLimitExceeded
  failed: 2
