apiVersion: batch/v1
kind: Job
metadata:
  name: job-has-failed
spec:
  backoffLimit: 0
  template:
    metadata:
      labels: {app: job-has-failed}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command: ["false"]
