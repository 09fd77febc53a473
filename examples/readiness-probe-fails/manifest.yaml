apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: readiness-probe-fails
spec:
  replicas: 2
  selector:
    matchLabels: {app: readiness-probe-fails}
  template:
    metadata:
      labels: {app: readiness-probe-fails}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command: [httpd, -f, -p, "8080"]
          readinessProbe:
            httpGet: {path: /ready, port: 8080}
            initialDelaySeconds: 2
