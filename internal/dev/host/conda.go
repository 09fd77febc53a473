package host

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// Conda installs packages of conda-forge in dir, unless an earlier call has. Their programs are then in dir/bin.
func Conda(ctx context.Context, dir string, packages ...string) error {
	done, wanted := filepath.Join(dir, "installed"), strings.Join(packages, " ")
	if installed, err := os.ReadFile(done); err == nil && string(installed) == wanted {
		return nil
	}
	if missing := notOnPath("micromamba"); len(missing) > 0 {
		return missingError(missing)
	}
	return task.Step("Installing "+wanted+" from conda-forge", func() error {
		if err := os.RemoveAll(dir); err != nil {
			return err
		}
		args := append([]string{"create", "--yes", "--prefix", dir, "--override-channels", "--channel", "conda-forge"}, packages...)
		if err := task.Quiet(task.Command(ctx, "", "micromamba", args...)); err != nil {
			return err
		}
		return task.WriteFile(done, []byte(wanted), 0o644)
	})
}
