package registry

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/random"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
	"github.com/google/go-containerregistry/pkg/v1/validate"
)

func newRegistry(t *testing.T) (http.Handler, v1.Image) {
	t.Helper()
	busybox, err := random.Image(100, 1)
	if err != nil {
		t.Fatal(err)
	}
	handler, err := New(busybox)
	if err != nil {
		t.Fatal(err)
	}
	return handler, busybox
}

func pull(handler http.Handler, repository, password string) (v1.Image, error) {
	ref, err := name.ParseReference("registry.test/" + repository + "/busybox:1.36")
	if err != nil {
		return nil, err
	}
	return remote.Image(ref, remote.WithTransport(inProcess{handler}), remote.WithRetryStatusCodes(http.StatusTeapot),
		remote.WithAuth(&authn.Basic{Username: User, Password: password}))
}

func TestRefusals(t *testing.T) {
	handler, _ := newRegistry(t)
	for repository, want := range map[string]int{"private": 401, "private/absent": 401, "absent": 404, "down": 503} {
		_, err := pull(handler, repository, "wrong")
		if refusal, ok := errors.AsType[*transport.Error](err); !ok || refusal.StatusCode != want {
			t.Errorf("%s: got %v, want status %d", repository, err, want)
		}
	}
}

func TestPulledImagesHaveIDsOfTheirOwn(t *testing.T) {
	handler, busybox := newRegistry(t)
	images := []v1.Image{busybox}
	for repository, password := range map[string]string{"public": "", "private": Password} {
		img, err := pull(handler, repository, password)
		if err != nil {
			t.Fatal(err)
		}
		images = append(images, img)
	}
	ids := map[v1.Hash]bool{}
	for _, img := range images {
		id, err := img.ConfigName()
		if err := errors.Join(err, validate.Image(img)); err != nil {
			t.Fatal(err)
		}
		ids[id] = true
	}
	if len(ids) != len(images) {
		t.Errorf("%d images share the IDs %v", len(images), ids)
	}
}

func TestLateServesAnyName(t *testing.T) {
	handler, _ := newRegistry(t)
	img, err := pull(handler, "late", "")
	if err == nil {
		err = validate.Image(img)
	}
	if err != nil {
		t.Error(err)
	}
}

func TestSlowLayerStartsButDoesNotFinish(t *testing.T) {
	handler, _ := newRegistry(t)
	img, err := pull(handler, "slow", "")
	if err != nil {
		t.Fatal(err)
	}
	manifest, err := img.Manifest()
	if err != nil {
		t.Fatal(err)
	}
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	layer, response := manifest.Layers[len(manifest.Layers)-1], httptest.NewRecorder()
	handler.ServeHTTP(response, httptest.NewRequestWithContext(gone, http.MethodGet, "/v2/slow/busybox/blobs/"+layer.Digest.String(), nil))
	if sent := int64(response.Body.Len()); response.Code != http.StatusOK || sent == 0 || sent >= layer.Size {
		t.Errorf("got status %d and %d of %d bytes", response.Code, sent, layer.Size)
	}
}
