package main

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/task"
)

func testAlerts(ctx context.Context) error {
	promtool, err := exec.LookPath("promtool")
	if err != nil {
		if !host.RootOnDebian() {
			return errors.New("install promtool, which comes with Prometheus, then try again")
		}
		// Installing the package would start a server.
		dir := task.Out("tools", "prometheus")
		if err := host.Unpack(ctx, "prometheus", dir); err != nil {
			return err
		}
		promtool = filepath.Join(dir, "usr/bin/promtool")
	}
	return task.Stream(task.Command(ctx, task.Root("config/alerts"), promtool, "test", "rules", "rules_test.yaml"))
}
