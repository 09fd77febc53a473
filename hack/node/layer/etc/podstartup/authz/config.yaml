# The test cluster's API server reloads this file, which lets a test deny the nodes some Secrets.
apiVersion: apiserver.config.k8s.io/v1
kind: AuthorizationConfiguration
authorizers:
- {type: Node, name: node}
- {type: RBAC, name: rbac}
