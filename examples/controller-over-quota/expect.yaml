description: A ReplicationController's pod exceeds a ResourceQuota.
whyOnly: true
noPod: true
events: [FailedCreate]
failedToStartup:
  never: true
why: QuotaExceeded
