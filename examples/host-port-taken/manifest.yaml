apiVersion: apps/v1
kind: Deployment
metadata:
  name: host-port-taken
spec:
  replicas: 2
  selector:
    matchLabels: {app: host-port-taken}
  template:
    metadata:
      labels: {app: host-port-taken}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
          ports:
            - {containerPort: 8080, hostPort: 18080}
