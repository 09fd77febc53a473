package main

import (
	"context"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/task"
)

func testAlerts(ctx context.Context) error {
	promtool, err := host.Prometheus(ctx, "promtool")
	if err != nil {
		return err
	}
	return task.Stream(task.Command(ctx, task.Root("config/alerts"), promtool, "test", "rules", "rules_test.yaml"))
}
