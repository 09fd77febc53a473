apiVersion: batch/v1
kind: Job
metadata:
  name: job-managed-elsewhere
spec:
  managedBy: example.com/dispatcher
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
