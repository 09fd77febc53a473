description: The Job is suspended until Kueue admits it.
whyOnly: true
noPod: true
failedToStartup:
  never: true
why: Queued
says: [nightly]
