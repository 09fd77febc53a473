apiVersion: v1
kind: Secret
metadata:
  name: mail
stringData:
  password: s3cr3t-value
