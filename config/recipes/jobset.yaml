# A JobSet that restarts after most failures, but not after the policy has failed one of its Jobs.
apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: train}
spec:
  failurePolicy:
    maxRestarts: 3
    rules:
      - {name: cannotStart, action: FailJobSet, onJobFailureReasons: [DeadlineExceeded]}
  replicatedJobs:
    - name: workers
      template:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers:
                - {name: main, image: "busybox:${TAG}"}
