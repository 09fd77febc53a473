apiVersion: v1
kind: Secret
metadata:
  name: login
stringData:
  user: s3cr3t-value
  password: s3cr3t-value
