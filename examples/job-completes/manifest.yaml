apiVersion: batch/v1
kind: Job
metadata:
  name: job-completes
spec:
  template:
    metadata:
      labels: {app: job-completes}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "5"]
