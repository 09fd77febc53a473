package dockertest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/task"
)

const (
	nobody = 65534
	// These are in a /run of our own, where the user can reach them.
	socket, home, goCache, goModules = "/run/docker.sock", "/run/home", "/run/go/cache", "/run/go/modules"
	// kubeletTestDir is fixed in upstream's tests, which leave it behind. The user cannot write to one that root left.
	kubeletTestDir = "/tmp/rootdir"
)

// Run starts the engine and runs make as the user. The process must have network and mount namespaces of its own.
func Run(ctx context.Context, makeArgs []string) (err error) {
	if err := enclose(ctx); err != nil {
		return err
	}
	stop, err := startEngine(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stop()) }()
	archives, err := filepath.Glob(dir("images", "*.tar"))
	if err != nil {
		return err
	}
	for _, archive := range archives {
		if err := runAll(ctx, docker("load", "--input", archive)); err != nil {
			return err
		}
	}
	goRoot, err := goEnv(ctx, "GOROOT")
	if err != nil {
		return err
	}
	task.Logf("Running make %s on Docker, as user %d", strings.Join(makeArgs, " "), nobody)
	cmd := task.Command(ctx, filepath.Join(home, "checkout"), "make", makeArgs...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	cmd.Env = []string{
		"HOME=" + home, "PATH=" + goRoot + "/bin:/usr/local/bin:/usr/bin:/bin", "DOCKER_HOST=unix://" + socket,
		"GOCACHE=" + goCache, "GOMODCACHE=" + goModules, "GOPROXY=off", "BASE_IMAGE=" + os.Getenv("BASE_IMAGE"),
	}
	return task.Stream(cmd)
}

func docker(args ...string) []string {
	return append([]string{host.Docker, "--host=unix://" + socket}, args...)
}

func goEnv(ctx context.Context, name string) (string, error) {
	value, err := task.Output(task.Command(ctx, "", "go", "env", name))
	return strings.TrimSpace(value), err
}

// enclose lends the user root's Go caches, without a way to change them, and keeps the engine from the host's settings.
func enclose(ctx context.Context) error {
	if links, err := net.Interfaces(); err != nil || len(links) == 0 || links[0].Flags&net.FlagUp != 0 {
		return errors.Join(errors.New("this is not a new network namespace: use `make test-docker`"), err)
	}
	cache, errCache := goEnv(ctx, "GOCACHE")
	modules, errModules := goEnv(ctx, "GOMODCACHE")
	if err := errors.Join(errCache, errModules); err != nil {
		return err
	}
	err := runAll(ctx,
		[]string{"ip", "link", "set", "lo", "up"},
		[]string{"mount", "--types=tmpfs", "--options=mode=0755", "tmpfs", "/run"},
		[]string{"mkdir", "--parents", "--mode=0755", "/lib/modules", home, goCache, goModules, "/run/go/upper", "/run/go/work"},
		[]string{"mount", "--bind", dir("home"), home},
		[]string{"mount", "--bind", "--read-only", modules, goModules},
		[]string{"mount", "--types=overlay", "--options=lowerdir=" + cache + ",upperdir=/run/go/upper,workdir=/run/go/work,metacopy=on", "overlay", goCache},
		// A test that passed for root must run again.
		[]string{"env", "GOCACHE=" + goCache, "go", "clean", "-testcache"},
		[]string{"chown", "--recursive", fmt.Sprint(nobody), goCache})
	if err != nil {
		return err
	}
	if _, err := os.Stat(kubeletTestDir); err == nil {
		if err := runAll(ctx, []string{"mount", "--types=tmpfs", "tmpfs", kubeletTestDir}); err != nil {
			return err
		}
	}
	// dockerd would raise this for the whole host.
	if err := task.WriteFile("/run/root_maxkeys", []byte("1000000\n"), 0o644); err != nil {
		return err
	}
	return runAll(ctx, []string{"mount", "--bind", "/run/root_maxkeys", "/proc/sys/kernel/keys/root_maxkeys"})
}

func startEngine(ctx context.Context) (stop func() error, _ error) {
	// Without CAP_SYS_RESOURCE, a container cannot have a higher limit than ours.
	var files syscall.Rlimit
	log, err := os.Create(dir("dockerd.log"))
	if err := errors.Join(err, syscall.Getrlimit(syscall.RLIMIT_NOFILE, &files), task.WriteFile("/run/daemon.json", []byte("{}"), 0o644)); err != nil {
		return nil, err
	}
	defer log.Close()
	// After Ctrl-C the engine must outlast make, which removes its cluster.
	engine := task.Command(context.WithoutCancel(ctx), "", dir("bin", "dockerd"), "--config-file=/run/daemon.json", "--host=unix://"+socket,
		fmt.Sprint("--group=", nobody), "--data-root="+dir("data"), "--exec-opt=native.cgroupdriver=cgroupfs", "--ip6tables=false",
		fmt.Sprintf("--default-ulimit=nofile=%d:%[1]d", min(files.Max, 1<<20)))
	engine.Env = append(engine.Env, "PATH="+dir("bin")+":"+os.Getenv("PATH"))
	engine.Stdout, engine.Stderr, engine.SysProcAttr = log, log, &syscall.SysProcAttr{Setpgid: true}
	if err := engine.Start(); err != nil {
		return nil, err
	}
	stop = func() error { return errors.Join(engine.Process.Signal(syscall.SIGTERM), engine.Wait()) }
	if err := task.Retry(ctx, 10, func() error { return runAll(ctx, docker("info")) }); err != nil {
		return nil, errors.Join(fmt.Errorf("the engine did not start; see %s: %w", log.Name(), err), stop())
	}
	return stop, nil
}
