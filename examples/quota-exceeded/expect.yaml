description: A Deployment's pod exceeds a ResourceQuota.
noPod: true
events: [FailedCreate]
failedToStartup:
  never: true
why: QuotaExceeded
