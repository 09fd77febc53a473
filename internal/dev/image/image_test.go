package image

import (
	"path/filepath"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/validate"
)

func TestArchiveHoldsAValidImageUnderItsFullName(t *testing.T) {
	img, err := assemble(v1.Config{User: "nobody"}, busyboxFiles([]byte("binary"), []string{"busybox", "sh"})...)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "images.tar")
	if err := SaveArchive(path, map[string]v1.Image{Busybox: img}); err != nil {
		t.Fatal(err)
	}
	tag := name.MustParseReference("docker.io/library/busybox:1.36").(name.Tag)
	loaded, err := tarball.ImageFromPath(path, &tag)
	if err != nil {
		t.Fatal(err)
	}
	if err := validate.Image(loaded); err != nil {
		t.Error(err)
	}
	if config, err := loaded.ConfigFile(); err != nil || config.Config.User != "nobody" {
		t.Errorf("got %+v, %v", config, err)
	}
	if err := SaveArchive(path, map[string]v1.Image{"BUSYBOX": img}); err == nil {
		t.Error("an invalid name was accepted")
	}
}
