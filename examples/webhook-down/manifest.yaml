apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: webhook-down
webhooks:
  - name: check.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    objectSelector:
      matchLabels: {app: webhook-down}
    clientConfig:
      url: https://127.0.0.1:9/
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: webhook-down
spec:
  selector:
    matchLabels: {app: webhook-down}
  template:
    metadata:
      labels: {app: webhook-down}
    spec:
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
