// Jobcontroller runs Kubernetes' own Job controller on Jobs and pods that it reads as JSON, and
// writes each Job's status after one sync, by name. Tests use it as their oracle.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/klog/v2"
	"k8s.io/kubernetes/pkg/controller/job"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "jobcontroller:", err)
		os.Exit(1)
	}
}

func run() error {
	var input struct {
		Jobs []*batchv1.Job
		Pods []*v1.Pod
	}
	if err := json.NewDecoder(os.Stdin).Decode(&input); err != nil {
		return err
	}
	var objects []runtime.Object
	for _, j := range input.Jobs {
		// A wrong count, so that every sync writes the status.
		j.Status.Active = 1000
		objects = append(objects, j)
	}
	for _, pod := range input.Pods {
		objects = append(objects, pod)
	}

	// Nothing is stored, so no write leads to a second sync.
	client, written := fake.NewSimpleClientset(objects...), make(chan *batchv1.Job)
	for _, verb := range []string{"create", "update", "patch", "delete"} {
		client.PrependReactor(verb, "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
			write, ok := action.(clienttesting.CreateAction)
			if !ok {
				return true, nil, nil
			}
			if j, ok := write.GetObject().(*batchv1.Job); ok {
				written <- j.DeepCopy()
			}
			return true, write.GetObject(), nil
		})
	}

	ctx, cancel := context.WithTimeout(klog.NewContext(context.Background(), klog.Logger{}), 5*time.Minute)
	defer cancel()
	factory := informers.NewSharedInformerFactory(client, 0)
	controller, err := job.NewController(ctx, client, factory.Core().V1().Pods(), factory.Batch().V1().Jobs(), nil, nil)
	if err != nil {
		return err
	}
	factory.Start(ctx.Done())
	go controller.Run(ctx, 1)

	statuses := map[string]batchv1.JobStatus{}
	for len(statuses) < len(input.Jobs) {
		select {
		case j := <-written:
			if _, seen := statuses[j.Name]; !seen {
				statuses[j.Name] = j.Status
			}
		case <-ctx.Done():
			return fmt.Errorf("only %d of %d Jobs were synced", len(statuses), len(input.Jobs))
		}
	}
	return json.NewEncoder(os.Stdout).Encode(statuses)
}
