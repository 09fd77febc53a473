package cluster

import (
	"bytes"
	"context"

	ggcr "github.com/google/go-containerregistry/pkg/v1"

	"github.com/podstartup/podstartup/internal/dev/image"
	"github.com/podstartup/podstartup/test/registry"
)

// Images that every node has.
const (
	// BusyboxImage runs sh as root.
	BusyboxImage = image.Busybox
	// NoCommandImage is busybox with neither entrypoint nor command.
	NoCommandImage = image.NoCommand
	// NamedUserImage is busybox with the user "nobody", by name.
	NamedUserImage = image.NamedUser
	// NonRootImage is busybox with the user 65534.
	NonRootImage = image.NonRoot
)

// Images of the test registry, which also answers for every other host, with 404.
const (
	// PublicImage pulls.
	PublicImage = "registry.test/public/busybox:1.36"
	// PrivateImage pulls only with [RegistryUser] and [RegistryPassword]; otherwise the answer is 401.
	PrivateImage = "registry.test/private/busybox:1.36"
	// SlowImage is still being pulled after an hour.
	SlowImage = "registry.test/slow/busybox:1.36"
	// DownImage gets 503.
	DownImage = "registry.test/down/busybox:1.36"
	// AbsentImage gets 404.
	AbsentImage = "registry.test/absent/busybox:1.36"

	RegistryUser     = registry.User
	RegistryPassword = registry.Password
)

// LateImage returns an image that takes 3 s to pull, under any name that a test gives it.
func LateImage(name string) string { return "registry.test/late/" + name + ":1.36" }

// OwnPrivateImage returns [PrivateImage] under a name that a test gives it, which no node has yet.
func OwnPrivateImage(name string) string { return "registry.test/private/own/" + name + ":1.36" }

// ControllerImage is what [Cluster.LoadController] loads.
const ControllerImage = image.Controller

// LoadImage puts an image on every node under that name.
func (c *Cluster) LoadImage(ctx context.Context, name string, img ggcr.Image) error {
	var archive bytes.Buffer
	if err := image.WriteArchive(&archive, map[string]ggcr.Image{name: img}); err != nil {
		return err
	}
	return c.eachNode(func(n *Node) error {
		_, err := c.engine.Exec(ctx, n.Name, bytes.NewReader(archive.Bytes()), "ctr", "--namespace=k8s.io", "images", "import", "--local", "-")
		if err != nil {
			return err
		}
		return n.waitCommand(ctx, "image "+name, "crictl", "inspecti", "--quiet", name)
	})
}

// LoadController builds ./cmd/podstartup-controller and puts it on every node
// as [ControllerImage], whose entrypoint runs it as user 65532.
func (c *Cluster) LoadController(ctx context.Context) error {
	img, err := image.BuildController(ctx)
	if err != nil {
		return err
	}
	return c.LoadImage(ctx, ControllerImage, img)
}

// TagImage gives an image that the node has another name too: a quick way to make an absent image appear.
func (n *Node) TagImage(ctx context.Context, existing, name string) error {
	from, err := image.FullName(existing)
	if err != nil {
		return err
	}
	to, err := image.FullName(name)
	if err != nil {
		return err
	}
	_, err = n.Exec(ctx, "ctr", "--namespace=k8s.io", "images", "tag", "--force", from, to)
	return err
}
