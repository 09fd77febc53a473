apiVersion: batch/v1
kind: Job
metadata:
  name: job-late-secret-controller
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
          image: busybox:1.36
          command: ["true"]
          envFrom:
            - secretRef: {name: db}
