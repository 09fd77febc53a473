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
          - action: Ignore # an eviction is not the pod's fault
            onPodConditions:
              - {type: DisruptionTarget, status: "True"}
          - action: FailJob
            onPodConditions:
              - {type: FailedToStartup, status: "True"}
      template:
        metadata:
          labels: {route: controller} # for a controller with --selector
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: busybox:${TAG}
              command: ["true"]
