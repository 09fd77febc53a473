apiVersion: v1
kind: Secret
metadata:
  name: tls
stringData:
  key: s3cr3t-value
