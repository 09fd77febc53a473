package policy

import (
	"maps"
	"slices"
	"strings"

	"github.com/distribution/reference"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// Cluster is what only the operator knows.
type Cluster struct {
	// FixedNodes says that no new kind of node will come.
	FixedNodes bool
	// LargestNode is the most of each of these resources that any node will have.
	LargestNode v1.ResourceList
	// Registries are hosts, or paths on them, whose "not found" and "denied" are true.
	Registries []string
}

func (c Cluster) vouchesFor(e evidence.Evidence) bool {
	switch e.Premise {
	case evidence.None, evidence.LastingRefusal:
		return true
	case evidence.FixedNodes:
		return c.FixedNodes
	case evidence.LargestNode:
		return len(c.LargestNode) > 0
	case evidence.TruthfulRegistry:
		return c.hasRegistryOf(e.Pull.Image)
	}
	return false
}

// hasRegistryOf compares whole parts of the path, so that team-a does not cover team-ab.
func (c Cluster) hasRegistryOf(image string) bool {
	named, err := reference.ParseNormalizedNamed(image)
	return err == nil && slices.ContainsFunc(c.Registries, func(prefix string) bool { return strings.HasPrefix(named.Name()+"/", prefix+"/") })
}

type fileCluster struct {
	FixedNodes  bool                       `yaml:"fixedNodes"`
	LargestNode map[v1.ResourceName]string `yaml:"largestNode"`
	Registries  []string                   `yaml:"registries"`
}

func (f fileCluster) parse(path *field.Path) (_ Cluster, errs field.ErrorList) {
	c := Cluster{FixedNodes: f.FixedNodes, LargestNode: v1.ResourceList{}, Registries: f.Registries}
	for i, prefix := range f.Registries {
		// A prefix with no host would be read as a path on Docker Hub.
		image := prefix + "/team/app"
		if named, err := reference.ParseNormalizedNamed(image); err != nil || named.Name() != image {
			errs = append(errs, field.Invalid(path.Child("registries").Index(i), prefix, "is not a host with an optional path, such as registry.example.com/team-a"))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(f.LargestNode)) {
		amount, fault := parseLargest(name, f.LargestNode[name])
		if c.LargestNode[name] = amount; fault != "" {
			errs = append(errs, field.Invalid(path.Child("largestNode").Key(string(name)), f.LargestNode[name], fault))
		}
	}
	return c, errs
}

// parseLargest refuses an amount that no node could have. With memory: 768 or cpu: 96m, nearly every Job would be too large.
func parseLargest(name v1.ResourceName, text string) (_ resource.Quantity, fault string) {
	amount, valid := infer.Amount(text)
	isBytes := name == v1.ResourceMemory || name == v1.ResourceEphemeralStorage
	isOptional := strings.Contains(string(name), "/") || strings.HasPrefix(string(name), v1.ResourceHugePagesPrefix)
	switch {
	case name != v1.ResourceCPU && !isBytes && !isOptional || len(validation.IsQualifiedName(string(name))) > 0:
		return amount, "is for no resource that a pod can request; those are cpu, memory, ephemeral-storage, hugepages-SIZE, and devices such as nvidia.com/gpu"
	case !valid || amount.Sign() < 0:
		return amount, "is not an amount such as 96 or 768Gi"
	case name == v1.ResourceCPU && amount.Cmp(resource.MustParse("1")) < 0:
		return amount, "is less than one CPU"
	case isBytes && amount.Cmp(resource.MustParse("256Mi")) < 0:
		return amount, "is less than any node has; give it a unit, as in 768Gi"
	}
	return amount, ""
}
