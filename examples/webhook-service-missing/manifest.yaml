apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: webhook-service-missing
webhooks:
  - name: check.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    objectSelector:
      matchLabels: {app: webhook-service-missing}
    clientConfig:
      service: {namespace: default, name: checker}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: webhook-service-missing
spec:
  selector:
    matchLabels: {app: webhook-service-missing}
  template:
    metadata:
      labels: {app: webhook-service-missing}
    spec:
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
