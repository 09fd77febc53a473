apiVersion: batch/v1
kind: CronJob
metadata:
  name: cron-job-suspended
spec:
  schedule: "@hourly"
  suspend: true
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: busybox:1.36
              command: [sleep, "3600"]
