// Package host prepares this machine: missing packages, the container engine, and its network.
package host

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// RootOnDebian reports whether we can install packages and bootstrap a root file system.
func RootOnDebian() bool {
	_, err := os.Stat("/etc/debian_version")
	return runtime.GOOS == "linux" && os.Geteuid() == 0 && err == nil
}

// Need makes sure of programs whose Debian packages have the same names.
func Need(ctx context.Context, programs ...string) error {
	missing := notOnPath(programs...)
	switch {
	case len(missing) == 0:
		return nil
	case RootOnDebian():
		return Install(ctx, missing...)
	}
	return missingError(missing)
}

func missingError(missing []string) error {
	return fmt.Errorf("install these, then try again: %s", strings.Join(missing, "; "))
}

func notOnPath(programs ...string) []string {
	var missing []string
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			missing = append(missing, program)
		}
	}
	return missing
}

// Install installs those of the Debian packages that are missing. It needs [RootOnDebian].
func Install(ctx context.Context, packages ...string) error {
	var missing []string
	for _, name := range packages {
		if status, _ := task.Output(task.Command(ctx, "", "dpkg-query", "--show", "--showformat=${db:Status-Status}", name)); status != "installed" {
			missing = append(missing, name)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	apt := func(args ...string) error {
		cmd := task.Command(ctx, "", "apt-get", append([]string{"-o", "DPkg::Lock::Timeout=300", "-o", "Acquire::Retries=3"}, args...)...)
		cmd.Env = append(cmd.Env, "DEBIAN_FRONTEND=noninteractive")
		return task.Quiet(cmd)
	}
	return task.Step("Installing the Debian packages "+strings.Join(missing, ", "), func() error {
		return task.Retry(ctx, 3, func() error {
			// An unrelated source that is out of reach fails the update, but not the install.
			updateErr := apt("update")
			err := apt(append([]string{"install", "--yes"}, missing...)...)
			if err != nil && updateErr != nil {
				return fmt.Errorf("%w\nbefore that: %w", err, updateErr)
			}
			return err
		})
	})
}

// Unpack puts the files of a Debian package in dir, and installs nothing. It needs [RootOnDebian].
func Unpack(ctx context.Context, name, dir string) error {
	return task.Step("Unpacking the Debian package "+name, func() error {
		if err := task.FreshDir(dir); err != nil {
			return err
		}
		return task.Quiet(task.Command(ctx, dir, "sh", "-c", `apt-get update; apt-get download "$1" && dpkg-deb --extract ./*.deb .`, "-", name))
	})
}
