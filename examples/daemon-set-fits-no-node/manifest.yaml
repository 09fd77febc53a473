apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: daemon-set-fits-no-node
spec:
  selector:
    matchLabels: {app: daemon-set-fits-no-node}
  template:
    metadata:
      labels: {app: daemon-set-fits-no-node}
    spec:
      nodeSelector: {example.com/gpu: present}
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
