apiVersion: batch/v1
kind: Job
metadata:
  name: job-late-secret-kubelet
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
