# A JobSet that restarts after most failures, but not after the policy has failed one of its Jobs.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  failurePolicy:
    maxRestarts: 3
    rules:
      # A rule can name only the Job controller's own reasons. Any other is the policy's.
      - name: ordinaryFailure
        action: RestartJobSet
        onJobFailureReasons: [BackoffLimitExceeded, DeadlineExceeded, FailedIndexes, MaxFailedIndexesExceeded, PodFailurePolicy]
      - {name: cannotStart, action: FailJobSet}
  replicatedJobs:
    - name: workers
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - {name: main, image: "busybox:${TAG}"}
