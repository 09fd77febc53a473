apiVersion: apps/v1
kind: Deployment
metadata:
  name: liveness-probe-kills
spec:
  selector:
    matchLabels: {app: liveness-probe-kills}
  template:
    metadata:
      labels: {app: liveness-probe-kills}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
          livenessProbe:
            tcpSocket: {port: 9000}
            periodSeconds: 2
            failureThreshold: 2
