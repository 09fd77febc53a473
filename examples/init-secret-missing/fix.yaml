apiVersion: v1
kind: Secret
metadata:
  name: migration
stringData:
  password: s3cr3t-value
