description: An admission webhook does not answer.
whyOnly: true
noPod: true
events: [FailedCreate]
failedToStartup:
  never: true
why: WebhookUnavailable
says: [check.example.com]
