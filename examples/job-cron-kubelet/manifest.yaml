apiVersion: batch/v1
kind: CronJob
metadata:
  name: job-cron-kubelet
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
          annotations:
            podstartup.alpha.kubernetes.io/fail-after: 5s # short, to be quick to watch
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: busybox:${TAG}
              command: ["true"]
