apiVersion: batch/v1
kind: Job
metadata:
  name: job-held-by-proxy
spec:
  template:
    metadata:
      labels: {app: job-held-by-proxy}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command: ["true"]
        - name: proxy
          image: busybox:1.36
          command: [sleep, "3600"]
