apiVersion: apps/v1
kind: Deployment
metadata:
  name: job-deployment-kubelet
spec:
  selector:
    matchLabels: {app: job-deployment-kubelet}
  template:
    metadata:
      labels: {app: job-deployment-kubelet}
      annotations:
        podstartup.alpha.kubernetes.io/fail-after: 1s # ignored, with a Warning event
    spec:
      containers:
        - name: main
          image: busybox:${TAG}
          command: [sleep, "3600"]
