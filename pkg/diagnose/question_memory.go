package diagnose

import v1 "k8s.io/api/core/v1"

// memory has what a question has worked out for one pod and would need again for each of the others.
// Without it, the time would grow with the square of their number.
type memory struct {
	labelled    map[string]nodeSet
	labelValues map[string]string
	domains     map[string]domains
	ports       map[string]portHolders
	stayDown    map[string]bool
	roomLeft    map[v1.ResourceName][]roomOnNode
	neighbours  map[string]neighbours
	repellers   map[string]map[*entry][]*repellers
	partners    map[selectorOf]partners
	willEnd     map[*entry]bool
	rollouts    map[*entry]*rollout
	told        map[*entry]map[string]scalerWord
	claims      map[claimOnNode]claimState
	quotas      map[quotaResource]quotaUse
	podLabels   map[podLabel][]string
	workloads   map[string][]*entry
}

type selectorOf struct {
	owner    *entry
	selector string
}

type quotaResource struct {
	namespace string
	name      v1.ResourceName
}

// remembered works a value out only the first time that it is asked for.
func remembered[K comparable, V any](known *map[K]V, key K, workOut func() V) V {
	if value, ok := (*known)[key]; ok {
		return value
	}
	value := workOut()
	if *known == nil {
		*known = map[K]V{}
	}
	(*known)[key] = value
	return value
}
