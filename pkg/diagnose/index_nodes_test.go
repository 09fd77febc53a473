package diagnose

import (
	"fmt"
	"math/rand/v2"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
)

// The controller's proofs rest on these sets, so they must be the scheduler's own.
func TestNodesAreSelectedAsTheSchedulerSelectsThem(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		key, value := func() string { return fmt.Sprint("k", random.IntN(3)) }, func() string { return []string{"1", "2", "3", "x"}[random.IntN(4)] }
		var list []*v1.Node
		for i := range random.IntN(150) {
			list = append(list, &v1.Node{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("n", i), Labels: map[string]string{key(): value(), key(): value()}}})
		}
		requirement := func() v1.NodeSelectorRequirement {
			return []v1.NodeSelectorRequirement{
				{Key: key(), Operator: v1.NodeSelectorOpIn, Values: []string{value(), value()}}, {Key: key(), Operator: v1.NodeSelectorOpNotIn, Values: []string{value()}},
				{Key: key(), Operator: v1.NodeSelectorOpExists}, {Key: key(), Operator: v1.NodeSelectorOpDoesNotExist},
				{Key: key(), Operator: v1.NodeSelectorOpGt, Values: []string{value()}}, {Key: key(), Operator: v1.NodeSelectorOpLt, Values: []string{value()}},
			}[random.IntN(6)]
		}
		pod := &v1.Pod{}
		if random.IntN(3) == 0 {
			pod.Spec.NodeSelector = map[string]string{key(): value()}
		}
		if terms := make([]v1.NodeSelectorTerm, random.IntN(3)); len(terms) > 0 {
			for i := range terms {
				for range random.IntN(3) {
					terms[i].MatchExpressions = append(terms[i].MatchExpressions, requirement())
				}
				if operator := []v1.NodeSelectorOperator{v1.NodeSelectorOpIn, v1.NodeSelectorOpNotIn, "", ""}[random.IntN(4)]; operator != "" {
					terms[i].MatchFields = []v1.NodeSelectorRequirement{{Key: metav1.ObjectNameField, Operator: operator, Values: []string{"n" + value()}}}
				}
			}
			pod.Spec.Affinity = &v1.Affinity{NodeAffinity: &v1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &v1.NodeSelector{NodeSelectorTerms: terms}}}
		}

		nodes := NewNodes(list)
		selected := nodes.meetingAll(nodes.ownConstraints(&pod.Spec))
		for i, node := range nodes.List() {
			if want, _ := nodeaffinity.GetRequiredNodeAffinity(pod).Match(node); selected.has(i) != want {
				t.Fatalf("seed %d: the scheduler says %t of node %s with %v, for %s", seed, want, node.Name, node.Labels, placement(&pod.Spec))
			}
		}
	}
}
