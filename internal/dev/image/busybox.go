package image

import (
	"archive/tar"
	"context"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/podstartup/podstartup/internal/dev/host"
)

// The images that every node has.
const (
	Busybox     = "busybox:1.36"
	NoCommand   = "podstartup.test/no-command:1"
	NamedUser   = "podstartup.test/named-user:1"
	NonRoot     = "podstartup.test/non-root:1"
	UnknownUser = "podstartup.test/unknown-user:1"
)

// publishedBusybox has a static busybox, for a base that has none.
const publishedBusybox = "docker.io/library/busybox:1.36-musl"

// workloads returns the images that every node has.
func workloads(ctx context.Context, engine *host.Engine, base string) (map[string]v1.Image, error) {
	busybox := func(from string, args ...string) (string, error) {
		return runIn(ctx, engine, from, "/bin/busybox", args...)
	}
	source := base
	applets, err := busybox(source, "--list")
	if err != nil && !strings.HasPrefix(base, baseRepository) && !strings.HasPrefix(base, coreRepository) {
		source = publishedBusybox
		applets, err = busybox(source, "--list")
	}
	if err != nil {
		return nil, err
	}
	binary, err := busybox(source, "cat", "/bin/busybox")
	if err != nil {
		return nil, err
	}
	files := busyboxFiles([]byte(binary), strings.Fields(applets))
	shell := []string{"sh"}
	images := map[string]v1.Image{}
	for name, config := range map[string]v1.Config{
		Busybox:     {Cmd: shell},
		NoCommand:   {},
		NamedUser:   {Cmd: shell, User: "nobody"},
		NonRoot:     {Cmd: shell, User: "65534"},
		UnknownUser: {Cmd: shell, User: "app"},
	} {
		if images[name], err = assemble(config, files...); err != nil {
			return nil, err
		}
	}
	return images, nil
}

func busyboxFiles(binary []byte, applets []string) []file {
	files := []file{
		folder("bin", 0o755), folder("etc", 0o755), folder("root", 0o700), folder("tmp", 0o1777),
		regular("etc/passwd", 0o644, []byte("root:x:0:0:root:/root:/bin/sh\nnobody:x:65534:65534:nobody:/:/bin/false\n")),
		regular("etc/group", 0o644, []byte("root:x:0:\nnobody:x:65534:\n")),
		regular("bin/busybox", 0o755, binary),
	}
	for _, applet := range applets {
		if applet != "busybox" {
			files = append(files, file{header: tar.Header{Typeflag: tar.TypeSymlink, Name: "bin/" + applet, Linkname: "busybox", Mode: 0o777}})
		}
	}
	return files
}
