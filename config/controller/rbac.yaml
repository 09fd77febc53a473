apiVersion: v1
kind: ServiceAccount
metadata:
  name: podstartup-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: podstartup-controller
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch, delete]
  # Is the pod's node Ready?
  - apiGroups: [""]
    resources: [nodes]
    verbs: [get]
  # Will the Job ever give up? Write the cause on it, and fail it if a rule says so.
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get, patch]
  # Is an annotation misplaced?
  - apiGroups: [batch]
    resources: [cronjobs]
    verbs: [get]
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: podstartup-controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: podstartup-controller
subjects:
  - kind: ServiceAccount
    name: podstartup-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: podstartup-leader-election
rules:
  # RBAC cannot limit create to one name.
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [podstartup-controller]
    verbs: [get, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: podstartup-leader-election
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: podstartup-leader-election
subjects:
  - kind: ServiceAccount
    name: podstartup-controller
