apiVersion: v1
kind: Secret
metadata:
  name: client-cert
stringData:
  key: s3cr3t-value
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: trust
data:
  roots: none
