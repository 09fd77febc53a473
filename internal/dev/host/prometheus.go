package host

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// Prometheus returns the path of one of its programs: prometheus or promtool.
func Prometheus(ctx context.Context, program string) (string, error) {
	dir := task.Out("tools", "prometheus")
	unpacked := filepath.Join(dir, "usr/bin", program)
	for _, name := range []string{program, unpacked} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	if !RootOnDebian() {
		return "", fmt.Errorf("install %s, which comes with Prometheus, then try again", program)
	}
	// Installing the package would start a server.
	return unpacked, Unpack(ctx, "prometheus", dir)
}
