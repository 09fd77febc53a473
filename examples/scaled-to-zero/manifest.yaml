apiVersion: apps/v1
kind: Deployment
metadata:
  name: scaled-to-zero
spec:
  replicas: 0
  selector:
    matchLabels: {app: scaled-to-zero}
  template:
    metadata:
      labels: {app: scaled-to-zero}
    spec:
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
