package cluster

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/kind/pkg/apis/config/v1alpha4"

	"github.com/podstartup/podstartup/internal/dev/task"
)

func TestPollReportsTheLastRealError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	attempts := 0
	err := Poll(ctx, "the pod", func(ctx context.Context) error {
		if attempts++; attempts == 1 {
			return errors.New("it is Pending")
		}
		cancel()
		return ctx.Err()
	})
	if want := "waiting for the pod: context canceled; last: it is Pending"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAnyTextMakesANamespaceName(t *testing.T) {
	for _, prefix := range []string{"", "/", "TestA/sub_case#01", "é", strings.Repeat("a-", 100)} {
		if name := namespaceName(prefix); len(validation.IsDNS1123Label(name)) > 0 {
			t.Errorf("%q gave %q", prefix, name)
		}
	}
}

func TestMetricsSum(t *testing.T) {
	metrics, err := ParseMetrics([]byte("# TYPE pods gauge\npods{reason=\"a\"} 2\npods{reason=\"b\"} 3\n"))
	if err != nil {
		t.Fatal(err)
	}
	got := [...]float64{metrics.Sum("pods", nil), metrics.Sum("pods", Labels{"reason": "b"}), metrics.Sum("pods", Labels{"other": "b"}), metrics.Sum("absent", nil)}
	if want := [...]float64{5, 3, 0, 0}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestKindConfigHasANodeForEachRole(t *testing.T) {
	config, err := kindConfig("image", []Role{Stock, Patched})
	if err != nil {
		t.Fatal(err)
	}
	nodes := config.Nodes
	if len(nodes) != 2 || nodes[0].Role != v1alpha4.ControlPlaneRole || nodes[1].Role != v1alpha4.WorkerRole || nodes[1].Labels[RoleLabel] != "patched" {
		t.Errorf("got %+v", nodes)
	}
}

func TestNodeImageTurnsOnAllGates(t *testing.T) {
	setting, err := os.ReadFile(task.Root("hack/node/layer/etc/default/podstartup"))
	if err != nil {
		t.Fatal(err)
	}
	for _, gate := range AllGates() {
		if !strings.Contains(string(setting), string(gate)+"=true") {
			t.Errorf("%s is off", gate)
		}
	}
}
