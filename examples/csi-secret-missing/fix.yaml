apiVersion: v1
kind: Secret
metadata:
  name: vault-login
stringData: {password: s3cr3t-value}
