description: The CronJob is suspended.
whyOnly: true
noPod: true
failedToStartup:
  never: true
why: Suspended
says: [suspended]
