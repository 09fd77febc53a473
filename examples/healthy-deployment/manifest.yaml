apiVersion: apps/v1
kind: Deployment
metadata:
  name: healthy-deployment
spec:
  selector:
    matchLabels: {app: healthy-deployment}
  template:
    metadata:
      labels: {app: healthy-deployment}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command: [httpd, -f, -p, "8080"]
          readinessProbe:
            tcpSocket: {port: 8080}
            periodSeconds: 2
