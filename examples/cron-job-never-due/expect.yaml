description: The CronJob is to run on 31 February.
whyOnly: true
noPod: true
events: [InvalidSchedule]
failedToStartup:
  never: true
why: InvalidSchedule
says: [0 0 31 2 *]
