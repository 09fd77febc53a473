package main

import (
	"bytes"
	"fmt"
	"os"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// chartSources are the files of config/ from which the chart's templates make their objects. A chart can read only its own folder.
var chartSources = []string{"controller/rbac.yaml", "controller/deployment.yaml", "policy/rbac-patch.yaml", "diagnosis/rbac-patch.yaml", "diagnosis/policy.yaml", "alerts/rules.yaml"}

func copyToChart(check bool) error {
	for _, name := range chartSources {
		want, err := os.ReadFile(task.Root("config", name))
		if err != nil {
			return err
		}
		path := task.Root("charts/podstartup/config", name)
		if got, err := os.ReadFile(path); err == nil && bytes.Equal(got, want) {
			continue
		}
		if check {
			return fmt.Errorf("the chart's copy of config/%s is out of date: run make generate", name)
		}
		if err := task.WriteFile(path, want, 0o644); err != nil {
			return err
		}
	}
	return nil
}
