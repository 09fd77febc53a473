description: The image is private, and its pull Secret does not exist.
whyOnly: true
phase: Pending
waiting: [ErrImagePull, ImagePullBackOff]
conditions:
  Ready: "False"
events: [Failed, FailedToRetrieveImagePullSecret]
failedToStartup:
  never: true
  pullFails: true
why: PullSecretNotFound
says: [registry-login]
