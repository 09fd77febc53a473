package host

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

const (
	ipForward = "/proc/sys/net/ipv4/ip_forward"
	// forwardWasOff exists while Podman has turned on ipForward for us. Like the setting, it ends with a reboot.
	forwardWasOff = "/run/podstartup/ip-forward-was-off"
)

// CreateNetwork creates an IPv4 network and has kind use it. kind's own network
// is dual-stack, for which the engine would turn on the host's IPv6 forwarding.
func (e *Engine) CreateNetwork(ctx context.Context, name string) error {
	if value, _ := os.ReadFile(ipForward); e.sharesOurKernelAsRoot() && string(value) == "0\n" {
		if err := task.WriteFile(forwardWasOff, nil, 0o644); err != nil {
			return err
		}
	}
	if _, err := e.Run(ctx, "network", "create", name); err != nil {
		return err
	}
	return os.Setenv("KIND_EXPERIMENTAL_"+strings.ToUpper(e.Name)+"_NETWORK", name)
}

// RemoveNetwork removes the network if it exists. With the last container gone,
// it turns the host's IP forwarding back off if that is how we found it.
func (e *Engine) RemoveNetwork(ctx context.Context, name string) error {
	networks, err := e.List(ctx, "network", "ls", "--format", "{{.Name}}")
	if err != nil {
		return err
	}
	if slices.Contains(networks, name) {
		if _, err := e.Run(ctx, "network", "rm", name); err != nil {
			return err
		}
	}
	if _, err := os.Stat(forwardWasOff); errors.Is(err, os.ErrNotExist) || !e.sharesOurKernelAsRoot() {
		return nil
	}
	if running, err := e.List(ctx, "ps", "--quiet"); err != nil || len(running) > 0 {
		return err
	}
	if err := os.WriteFile(ipForward, []byte("0\n"), 0o644); err != nil {
		return err
	}
	return os.Remove(forwardWasOff)
}
