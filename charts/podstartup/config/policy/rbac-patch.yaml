# What is wrong with a pod, or keeps it from being created?
- {op: add, path: /rules/-, value: {apiGroups: [""], resources: [events], verbs: [watch]}}
# Is that still so?
- {op: add, path: /rules/-, value: {apiGroups: [""], resources: [persistentvolumeclaims, serviceaccounts, resourcequotas], verbs: [get]}}
- {op: add, path: /rules/-, value: {apiGroups: [""], resources: [nodes], verbs: [list]}}
- {op: add, path: /rules/-, value: {apiGroups: [scheduling.k8s.io], resources: [priorityclasses], verbs: [get]}}
- {op: add, path: /rules/-, value: {apiGroups: [node.k8s.io], resources: [runtimeclasses], verbs: [get]}}
