description: An admission webhook's Service is gone, so no pod can be created.
whyOnly: true
noPod: true
events: [FailedCreate]
failedToStartup:
  never: true
why: WebhookServiceNotFound
says: [check.example.com, checker]
