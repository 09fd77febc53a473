apiVersion: v1
kind: Secret
metadata:
  name: tenant
stringData:
  folder: s3cr3t-value
