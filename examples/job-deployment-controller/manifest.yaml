apiVersion: apps/v1
kind: Deployment
metadata:
  name: job-deployment-controller
spec:
  selector:
    matchLabels: {app: job-deployment-controller}
  template:
    metadata:
      labels: {app: job-deployment-controller, route: controller} # for a controller with --selector
    spec:
      containers:
        - name: main
          image: busybox:${TAG}
          command: [sleep, "3600"]
