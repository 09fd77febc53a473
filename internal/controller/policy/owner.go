package policy

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
)

// The owners that the controller knows.
var (
	JobKind     = schema.GroupKind{Group: batchv1.GroupName, Kind: "Job"}
	CronJobKind = schema.GroupKind{Group: batchv1.GroupName, Kind: "CronJob"}
)

var kindPattern = regexp.MustCompile(`^[A-Z][A-Za-z0-9]*$`)

// ParseOwnerKind takes Kind.group, and refuses a kind whose pods must not be ended.
func ParseOwnerKind(name string) (schema.GroupKind, error) {
	switch kind := schema.ParseGroupKind(name); {
	case recreatesForever(kind):
		return kind, fmt.Errorf("a %s would recreate its pods forever", kind.Kind)
	case kind == CronJobKind:
		return kind, errors.New("the pods of a CronJob belong to its Jobs: use Job.batch")
	case !kindPattern.MatchString(kind.Kind) || len(validation.IsDNS1123Subdomain(kind.Group)) > 0:
		return kind, fmt.Errorf("%q is not Kind.group, such as Job.batch", name)
	default:
		return kind, nil
	}
}

// recreatesForever reports whether owners of this kind replace their pods without limit.
func recreatesForever(kind schema.GroupKind) bool {
	switch kind.String() {
	case "Deployment.apps", "ReplicaSet.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicationController", "Node":
		return true
	}
	return false
}

// flagKinds are the owners that a rule is for if it names none. The empty kind stands for a bare pod.
func (p *Policy) flagKinds() []schema.GroupKind {
	if p.BarePods {
		return append(slices.Clip(p.OwnerKinds), schema.GroupKind{})
	}
	return p.OwnerKinds
}

// isFor reports whether the rule is about the pods of such an owner. A Keep rule that names none shields those of all.
func (p *Policy) isFor(r *Rule, owner schema.GroupKind) bool {
	if len(r.OwnerKinds) > 0 {
		return slices.Contains(r.OwnerKinds, owner)
	}
	return r.Action == Keep || slices.Contains(p.flagKinds(), owner)
}
