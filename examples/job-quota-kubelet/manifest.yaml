apiVersion: v1
kind: ResourceQuota
metadata:
  name: one-pod
spec:
  hard: {pods: "1"}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: job-quota-kubelet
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
---
apiVersion: batch/v1
kind: Job
metadata:
  name: next-in-line
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: busybox:1.36
          command: ["true"]
