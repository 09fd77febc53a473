apiVersion: apps/v1
kind: Deployment
metadata:
  name: service-account-missing
spec:
  selector:
    matchLabels: {app: service-account-missing}
  template:
    metadata:
      labels: {app: service-account-missing}
    spec:
      serviceAccountName: absent
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
