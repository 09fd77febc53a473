package image

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/task"
)

const oldRepository = "localhost/podstartup-old"

// OldestMinor is the oldest Kubernetes that is supported. Its node image has Debian's containerd, which is as old.
const OldestMinor = "1.30"

var minorVersion = regexp.MustCompile(`^1\.\d+$`)

// Old returns the name of a node image that has only the stock programs of an older Kubernetes, such as 1.30, as conda-forge builds them.
func Old(ctx context.Context, engine *host.Engine, minor string) (string, error) {
	if !minorVersion.MatchString(minor) {
		return "", fmt.Errorf("%q is not a minor version of Kubernetes, such as %s", minor, OldestMinor)
	}
	if !host.RootOnDebian() {
		return "", errors.New("a node image with an older Kubernetes can be built only as root on Debian")
	}
	from, err := Node(ctx, engine, Full)
	if err != nil {
		return "", err
	}
	programs, recipe := task.Out("old", minor), task.Root("hack/node/old")
	if err := host.Conda(ctx, programs, "kubernetes-server="+minor, "kubernetes-client="+minor); err != nil {
		return "", err
	}
	inputs := []string{recipe, filepath.Join(programs, "bin/kubeadm"), task.Root("internal/dev/image/old.go")}
	return cached(ctx, engine, oldRepository, from, inputs, func(name, dir string) error {
		return task.Step("Assembling "+name, func() error {
			o := oldNode{engine: engine, from: from, bin: filepath.Join(programs, "bin"), dir: dir}
			err := errors.Join(os.CopyFS(dir, os.DirFS(recipe)), o.addKubernetes(ctx))
			if err == nil && minor == OldestMinor {
				err = o.addDebiansContainerd(ctx)
			}
			if err != nil {
				return err
			}
			return build(ctx, engine, name, dir, "--build-arg=BASE="+from)
		})
	})
}

// oldNode fills a build's folder, dir. from is the image to build on, and bin has the older programs.
type oldNode struct {
	engine         *host.Engine
	from, bin, dir string
}

func (o oldNode) copyProgram(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return task.WriteFile(filepath.Join(o.dir, "root", to), data, 0o755)
}

func (o oldNode) addKubernetes(ctx context.Context) error {
	kubeadm := filepath.Join(o.bin, "kubeadm")
	version, err := task.Output(task.Command(ctx, "", kubeadm, "version", "--output=short"))
	if err != nil {
		return err
	}
	version = strings.TrimSpace(version)
	names, err := task.Output(task.Command(ctx, "", kubeadm, "config", "images", "list", "--kubernetes-version", version))
	err = errors.Join(err, task.WriteFile(filepath.Join(o.dir, "root/kind/version"), []byte(version), 0o644))
	for _, name := range []string{"kubeadm", "kubectl", "kubelet"} {
		err = errors.Join(err, o.copyProgram(filepath.Join(o.bin, name), "usr/bin/"+name))
	}
	if err != nil {
		return err
	}
	for name := range strings.FieldsSeq(names) {
		img, err := o.systemImage(ctx, component(name))
		if err != nil {
			return fmt.Errorf("image %s: %w", name, err)
		}
		if err := saveSystemImage(o.dir, name, img); err != nil {
			return err
		}
	}
	return nil
}

// systemImage returns the image that kubeadm expects for that component.
func (o oldNode) systemImage(ctx context.Context, component string) (v1.Image, error) {
	built := filepath.Join(o.dir, component)
	switch component {
	case "kube-proxy":
		return kubeProxy(ctx, o.engine, o.from, filepath.Join(o.bin, component))
	case "coredns":
		if err := task.BuildPinned(ctx, task.Root("hack/coredns"), task.Node(), ".", built); err != nil {
			return nil, err
		}
		return program(built, v1.Config{Entrypoint: []string{"/bin/coredns"}})
	case "pause":
		busybox, err := o.busybox(ctx)
		if err != nil {
			return nil, err
		}
		return assemble(pauseConfig, folder("bin", 0o755), busybox)
	case "etcd":
		if err := task.BuildPinned(ctx, task.Root("hack/runtime"), task.Node(), EtcdPackage, built); err != nil {
			return nil, err
		}
		busybox, errBusybox := o.busybox(ctx)
		server, errServer := os.ReadFile(built)
		wrapper, errWrapper := os.ReadFile(filepath.Join(o.dir, "etcd.sh"))
		if err := errors.Join(errBusybox, errServer, errWrapper); err != nil {
			return nil, err
		}
		return assemble(v1.Config{}, folder("bin", 0o755), busybox, regular("bin/etcd-server", 0o755, server), regular("bin/etcd", 0o755, wrapper))
	}
	data, errData := os.ReadFile(filepath.Join(o.bin, component))
	// Some versions are built to need the dynamic loader, though no library.
	loader, errLoader := runIn(ctx, o.engine, o.from, "cat", loaders[task.Node().Arch])
	if err := errors.Join(errData, errLoader); err != nil {
		return nil, err
	}
	return assemble(v1.Config{}, folder("tmp", 0o1777), regular("bin/"+component, 0o755, data), regular(loaders[task.Node().Arch][1:], 0o755, []byte(loader)))
}

var loaders = map[string]string{"amd64": "/lib64/ld-linux-x86-64.so.2", "arm64": "/lib/ld-linux-aarch64.so.1"}

func (o oldNode) busybox(ctx context.Context) (file, error) {
	data, err := runIn(ctx, o.engine, o.from, "cat", "/bin/busybox")
	return regular("bin/busybox", 0o755, []byte(data)), err
}

// addDebiansContainerd leaves our own ctr, whose flags the node's scripts use.
func (o oldNode) addDebiansContainerd(ctx context.Context) error {
	unpacked := task.Out("tools", "containerd")
	err := host.Unpack(ctx, "containerd", unpacked)
	for _, name := range []string{"containerd", "containerd-shim-runc-v2"} {
		err = errors.Join(err, o.copyProgram(filepath.Join(unpacked, "usr/bin", name), "usr/local/bin/"+name))
	}
	return err
}
