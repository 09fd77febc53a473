apiVersion: batch/v1
kind: Job
metadata:
  name: job-queued
  labels: {kueue.x-k8s.io/queue-name: nightly}
spec:
  suspend: true
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
