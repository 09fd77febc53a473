apiVersion: apps/v1
kind: Deployment
metadata:
  name: pod-spec-refused
spec:
  selector:
    matchLabels: {app: pod-spec-refused}
  template:
    metadata:
      labels: {app: pod-spec-refused}
    spec:
      containers:
        - name: main
          image: "busybox:1.36 "
          command: [sleep, "3600"]
