package examples

import (
	"context"
	"encoding/json"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/test/cluster"
)

// Row holds the columns of `kubectl get pods` that do not depend on time.
type Row struct{ Ready, Status string }

// Row asks the API server how it prints the run's pod. It is empty if there is no pod.
func (r *Run) Row(ctx context.Context) (Row, error) {
	var table metav1.Table
	err := cluster.Poll(ctx, "the pods of "+r.Namespace, func(ctx context.Context) error {
		body, err := r.runner.Cluster.Client.CoreV1().RESTClient().Get().Namespace(r.Namespace).Resource("pods").
			SetHeader("Accept", "application/json;as=Table;v=v1;g=meta.k8s.io").DoRaw(ctx)
		if err != nil {
			return err
		}
		return json.Unmarshal(body, &table)
	})
	if err != nil || len(table.Rows) == 0 {
		return Row{}, err
	}
	var row Row
	for i, column := range table.ColumnDefinitions {
		switch cell := fmt.Sprint(table.Rows[0].Cells[i]); column.Name {
		case "Ready":
			row.Ready = cell
		case "Status":
			row.Status = cell
		}
	}
	return row, nil
}
