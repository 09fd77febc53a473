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
{{- else if .Values.dryRun }}
{{- .Files.Get "config/diagnosis/policy.yaml" }}
{{- else }}
{{- fail "policy: to act, the controller needs a policy of your own. Give it with --set-file policy=policy.yaml, beside your values file" }}
{{- end }}
{{- end }}

{{/* The schema cannot see into a policy that is given as text, so its commonest faults are looked for here. */}}
{{- define "podstartup.checkPolicy" -}}
{{- if not .rules }}{{ fail (printf "policy: %s" (.Error | default "it has no rules")) }}{{ end }}
{{- range $i, $rule := .rules }}
  {{- if not (has (toString $rule.action) (list "FailJob" "FailPod" "Retry" "Keep")) }}
    {{- fail (printf "policy: rules[%d].action: %q is not FailJob, FailPod, Retry or Keep" $i (toString $rule.action)) }}
  {{- end }}
  {{- range $field, $value := pick $rule "wait" "maxWait" }}
    {{- if not (regexMatch "^\\+?(0|([0-9.]+(ns|us|µs|ms|s|m|h))+)$" (toString $value)) }}
      {{- fail (printf "policy: rules[%d].%s: %q is not a duration such as 0s, 90s or 1h30m" $i $field (toString $value)) }}
    {{- end }}
  {{- end }}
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
