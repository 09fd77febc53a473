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
  # Ask a pod's kubelet to confirm the cause, and mark the pod StartupAborted.
  - apiGroups: [""]
    resources: [pods/status]
    verbs: [patch]
  # Is the pod's node Ready, and what does its kubelet declare?
  - apiGroups: [""]
    resources: [nodes]
    verbs: [get]
  # Does a rule's namespaceSelector match?
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
  # Has a node that cannot be asked been in touch all along?
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [watch]
  # What else do the Job and its JobSet have? Write the warning and the cause on the Job.
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get, list, patch]
  # Fail the Job, if a rule says so.
  - apiGroups: [batch]
    resources: [jobs/status]
    verbs: [patch]
  # Is an annotation misplaced?
  - apiGroups: [batch]
    resources: [cronjobs]
    verbs: [get]
  # Warn the owner, record the cause, and see whether a node has tried again.
  - apiGroups: [""]
    resources: [events]
    verbs: [create, list]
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
  # Keep the history for the report. The controller can read and create no other ConfigMap.
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [podstartup-history]
    verbs: [get, create, patch]
  # Announce a new leader.
  - apiGroups: [""]
    resources: [events]
    verbs: [create]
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
