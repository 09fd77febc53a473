apiVersion: v1
kind: Secret
metadata:
  name: binary
data: {seconds: MQ==}
