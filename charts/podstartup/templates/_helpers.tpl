{{/* The objects have the names that kustomize gives them, so that Helm can take those over. */}}
{{- define "podstartup.metadata" -}}
name: {{ .name | default "podstartup-controller" }}
{{- with .namespace }}
namespace: {{ quote . }}
{{- end }}
labels: {{ merge (dict "app.kubernetes.io/name" "podstartup-controller") (.labels | default dict) | toJson }}
{{- end }}

{{/* The name of what lies outside the release's namespace, where two releases must not collide. */}}
{{- define "podstartup.sharedName" -}}
podstartup-controller{{ if ne .Release.Namespace "podstartup-system" }}-{{ .Release.Namespace }}{{ end }}
{{- end }}

{{- define "podstartup.policy" -}}
{{- if kindIs "string" .Values.policy }}
{{- .Values.policy }}
{{- else if .Values.policy }}
{{- merge (dict "apiVersion" "controller.podstartup.io/v1alpha1" "kind" "JobPolicy") .Values.policy | toYaml }}
{{- else }}
{{- .Files.Get "config/diagnosis/policy.yaml" }}
{{- end }}
{{- end }}

{{/* A Role, or a ClusterRole if there is no namespace, and its binding. */}}
{{- define "podstartup.grant" }}
{{- $kind := ternary "ClusterRole" "Role" (empty .namespace) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata: {{- include "podstartup.metadata" . | nindent 2 }}
rules: {{- toYaml .rules | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata: {{- include "podstartup.metadata" . | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ .name }}}
subjects:
  - {kind: ServiceAccount, name: podstartup-controller, namespace: {{ quote .home }}}
{{- end }}
