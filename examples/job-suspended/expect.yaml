description: The Job is suspended, and nothing will resume it.
whyOnly: true
noPod: true
failedToStartup:
  never: true
why: Suspended
says: [suspended]
