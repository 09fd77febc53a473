package diagnose

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// specFields has what is read of a kind's spec, beside its number of replicas. The rest may hold anything.
var specFields = map[schema.GroupKind][]string{
	deviceClaimKind: {"devices"},
	deviceClassKind: {"selectors"},
	deviceSliceKind: {"driver", "devices"},
	queuedKind:      {"active"},
}

func stripCustom(u *unstructured.Unstructured) {
	kind := u.GroupVersionKind().GroupKind()
	keepOnly(u.Object, "apiVersion", "kind", "metadata", "spec", "status")
	spec, _ := u.Object["spec"].(map[string]any)
	keepOnly(spec, append([]string{"replicas"}, specFields[kind]...)...)
	if devices, ok := spec["devices"].([]any); ok {
		for i := range devices {
			devices[i] = map[string]any{}
		}
	}
	status, _ := u.Object["status"].(map[string]any)
	hadStatus := len(status) > 0
	maps.DeleteFunc(status, func(field string, value any) bool {
		return !isStatusField(field, value) && (kind != queuedKind || field != "admissionChecks") && !stripPart(value)
	})
	// That it had a status which nobody could read is worth telling.
	if hadStatus && len(status) == 0 {
		status["stripped"] = true
	}
}

func keepOnly(fields map[string]any, kept ...string) {
	maps.DeleteFunc(fields, func(field string, _ any) bool { return !slices.Contains(kept, field) })
}

// isStatusField reports whether [ownStatus] reads the field whole.
func isStatusField(field string, value any) bool {
	switch value.(type) {
	case map[string]any:
		return false
	case []any:
		return field == "conditions"
	}
	return isPhase(field) || messageField.MatchString(field) || slices.Contains(countFields, field) ||
		slices.Contains([]string{"observedGeneration", "ready", "readyToUse"}, field)
}

// stripPart strips what is one level down in a status, and reports whether anything is left.
func stripPart(value any) (kept bool) {
	switch value := value.(type) {
	case map[string]any:
		maps.DeleteFunc(value, func(field string, value any) bool { return !isStatusField(field, value) })
		return len(value) > 0
	case []any:
		for _, item := range value {
			part, _ := item.(map[string]any)
			keepOnly(part, "conditions")
			kept = kept || len(part) > 0
		}
	}
	return kept
}
