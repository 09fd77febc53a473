apiVersion: v1
kind: Secret
metadata:
  name: db
stringData:
  password: s3cr3t-value
