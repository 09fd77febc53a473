# The API server must ask the webhook before it creates the only pod that could answer.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: NAMESPACE-hook
webhooks:
  - name: check.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    timeoutSeconds: 2
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: NAMESPACE}
    clientConfig:
      service: {namespace: NAMESPACE, name: hook}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        operations: [CREATE]
        resources: [pods]
---
apiVersion: v1
kind: Service
metadata:
  name: hook
spec:
  selector: {app: hook}
  ports:
    - port: 443
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hook
spec:
  # The test scales it up once the webhook is in force.
  replicas: 0
  selector:
    matchLabels: {app: hook}
  template:
    metadata:
      labels: {app: hook}
    spec:
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
