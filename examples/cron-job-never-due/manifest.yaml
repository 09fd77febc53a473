apiVersion: batch/v1
kind: CronJob
metadata:
  name: cron-job-never-due
spec:
  schedule: "0 0 31 2 *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: busybox:1.36
              command: [sleep, "3600"]
