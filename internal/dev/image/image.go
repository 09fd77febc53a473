// Package image builds every image that the project runs, with no registry:
// the node image and its base, and the small images that pods use.
package image

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/distribution/reference"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"github.com/podstartup/podstartup/internal/dev/release"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// Controller is the name of the image that [BuildController] returns.
const Controller = "podstartup-controller:dev"

// BuildController builds the controller and returns an image that runs it as a user other than root.
func BuildController(ctx context.Context) (v1.Image, error) {
	const command = "podstartup-controller"
	path := task.Out("node", command)
	if err := release.BuildCommand(ctx, command, task.Node(), path); err != nil {
		return nil, err
	}
	return Unprivileged(path)
}

// Unprivileged returns an image that runs a built program as a user other than root.
func Unprivileged(path string) (v1.Image, error) { return UnprivilegedIn("bin", path) }

// UnprivilegedIn is for a program that must lie in that folder of its image.
func UnprivilegedIn(dir, path string) (v1.Image, error) {
	return programIn(dir, path, v1.Config{Entrypoint: []string{"/" + dir + "/" + filepath.Base(path)}, User: "65532:65532"})
}

// BuildProgram builds a package of the root module, and returns an image that runs it.
func BuildProgram(ctx context.Context, pkg string) (v1.Image, error) {
	path := task.Out("node", filepath.Base(pkg))
	if err := task.Build(ctx, task.Root(), task.Node(), pkg, path, ""); err != nil {
		return nil, err
	}
	return program(path, v1.Config{Entrypoint: []string{"/bin/" + filepath.Base(pkg)}})
}

// file is an entry of a layer.
type file struct {
	header tar.Header
	data   []byte
}

func regular(path string, mode int64, data []byte) file {
	return file{tar.Header{Typeflag: tar.TypeReg, Name: path, Mode: mode, Size: int64(len(data))}, data}
}

func folder(path string, mode int64) file {
	return file{header: tar.Header{Typeflag: tar.TypeDir, Name: path + "/", Mode: mode}}
}

// program returns an image with one program, in /bin.
func program(path string, config v1.Config) (v1.Image, error) { return programIn("bin", path, config) }

func programIn(dir, path string, config v1.Config) (v1.Image, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return assemble(config, folder(dir, 0o755), folder("tmp", 0o1777), regular(dir+"/"+filepath.Base(path), 0o755, data))
}

// assemble returns an image of one layer. The same files give the same image.
func assemble(config v1.Config, files ...file) (v1.Image, error) {
	var content bytes.Buffer
	archive := tar.NewWriter(&content)
	for _, f := range files {
		if err := archive.WriteHeader(&f.header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content.Bytes())), nil }
	// These images never cross a network, so compressing them would only cost time.
	layer, err := tarball.LayerFromOpener(open, tarball.WithCompressionLevel(gzip.NoCompression))
	if err != nil {
		return nil, err
	}
	config.Env = []string{"PATH=/bin"}
	img, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: task.Node().OS, Architecture: task.Node().Arch, Config: config, RootFS: v1.RootFS{Type: "layers"}})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(img, layer)
}

// FullName spells out an image's name as a runtime stores it: busybox is docker.io/library/busybox:latest.
func FullName(short string) (string, error) {
	ref, err := reference.ParseDockerRef(short)
	if err != nil {
		return "", fmt.Errorf("image %q: %w", short, err)
	}
	return ref.String(), nil
}

// WriteArchive writes images, by name, in the format of `docker save`.
func WriteArchive(w io.Writer, images map[string]v1.Image) error {
	tagged := map[name.Tag]v1.Image{}
	for short, img := range images {
		full, err := FullName(short)
		if err != nil {
			return err
		}
		tag, err := name.NewTag(full)
		if err != nil {
			return err
		}
		tagged[tag] = img
	}
	return tarball.MultiWrite(tagged, w)
}

// SaveArchive is [WriteArchive] to a file.
func SaveArchive(path string, images map[string]v1.Image) error {
	var archive bytes.Buffer
	if err := WriteArchive(&archive, images); err != nil {
		return err
	}
	return task.WriteFile(path, archive.Bytes(), 0o644)
}
