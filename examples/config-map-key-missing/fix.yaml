apiVersion: v1
kind: ConfigMap
metadata:
  name: logging
data:
  format: json
  level: info
