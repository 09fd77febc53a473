apiVersion: v1
kind: ConfigMap
metadata:
  name: mixed
data: {db: "2"}
