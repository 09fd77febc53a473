apiVersion: batch/v1
kind: Job
metadata:
  name: job-late-secret-kubelet
spec:
  podFailurePolicy:
    rules:
      - action: FailJob
        onPodConditions:
          - {type: StartupAborted, status: "True"}
  template:
    metadata:
      annotations:
        podstartup.alpha.kubernetes.io/fail-after: 10m
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: busybox:1.36
          command: ["true"]
          envFrom:
            - secretRef: {name: db}
