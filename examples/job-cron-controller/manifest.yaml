apiVersion: batch/v1
kind: CronJob
metadata:
  name: job-cron-controller
spec:
  schedule: "* * * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      podFailurePolicy:
        rules:
          - action: FailJob
            onPodConditions:
              - {type: StartupAborted, status: "True"}
      template:
        metadata:
          labels: {route: controller} # for a controller with --selector
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: busybox:${TAG}
              command: ["true"]
