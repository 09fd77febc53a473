// Package registry is a real image registry whose repositories fail in chosen ways:
//
//	public/busybox:1.36   pulls
//	private/busybox:1.36  pulls with User and Password; all of private/ is 401 without
//	private/own/NAME:1.36 is private/busybox under any name
//	slow/busybox:1.36     sends its layer at a byte a second
//	late/NAME:1.36        is public/busybox under any name, and takes some seconds
//	down/*                503
//	anything else         404
package registry

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// The credentials of private/.
const (
	User     = "podstartup"
	Password = "example"
)

// slowLayerBytes makes a pull from slow/ last over two hours.
const slowLayerBytes = 8192

// lateBy is long enough for a wrong verdict on a pod that is waiting for the pull to be seen.
const lateBy = 3 * time.Second

var (
	lateRepository = regexp.MustCompile(`^/v2/late/[^/]+/`)
	ownRepository  = regexp.MustCompile(`^/v2/private/own/[^/]+/`)
)

// New returns a registry that serves variants of busybox.
func New(busybox v1.Image) (http.Handler, error) {
	store := registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	// An empty tar file, which no node has yet.
	slowLayer := static.NewLayer(make([]byte, slowLayerBytes), types.DockerUncompressedLayer)
	slowDigest, err := slowLayer.Digest()
	if err != nil {
		return nil, err
	}
	for repository, extra := range map[string][]v1.Layer{"public": nil, "private": nil, "slow": {slowLayer}} {
		if err := push(store, repository, busybox, extra); err != nil {
			return nil, fmt.Errorf("filling %s/: %w", repository, err)
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		user, password, _ := r.BasicAuth()
		switch path := r.URL.Path; {
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			refuse(w, http.StatusMethodNotAllowed, "UNSUPPORTED", "the registry is read-only")
		case strings.HasPrefix(path, "/v2/down/"):
			refuse(w, http.StatusServiceUnavailable, "UNAVAILABLE", "service unavailable")
		case strings.HasPrefix(path, "/v2/private/") && (user != User || password != Password):
			w.Header().Set("WWW-Authenticate", `Basic realm="registry.test"`)
			refuse(w, http.StatusUnauthorized, "UNAUTHORIZED", "authentication required")
		case ownRepository.MatchString(path):
			r.URL.Path = ownRepository.ReplaceAllString(path, "/v2/private/busybox/")
			store.ServeHTTP(w, r)
		case lateRepository.MatchString(path):
			if r.Method == http.MethodHead && strings.HasSuffix(path, "/manifests/1.36") {
				time.Sleep(lateBy)
			}
			r.URL.Path = lateRepository.ReplaceAllString(path, "/v2/public/busybox/")
			store.ServeHTTP(w, r)
		case r.Method == http.MethodGet && strings.HasSuffix(path, "/blobs/"+slowDigest.String()):
			trickle(w, r)
		default:
			store.ServeHTTP(w, r)
		}
	}), nil
}

// push stores an image with an ID of its own. The kubelet remembers by ID which
// images took credentials, and would otherwise ask them for the node's busybox too.
func push(store http.Handler, repository string, img v1.Image, extra []v1.Layer) error {
	file, err := img.ConfigFile()
	if err != nil {
		return err
	}
	config := file.Config
	config.Labels = map[string]string{"repository": repository}
	if img, err = mutate.Config(img, config); err != nil {
		return err
	}
	if img, err = mutate.AppendLayers(img, extra...); err != nil {
		return err
	}
	tag, err := name.NewTag("registry.test/" + repository + "/busybox:1.36")
	if err != nil {
		return err
	}
	return remote.Write(tag, img, remote.WithTransport(inProcess{store}))
}

// inProcess is a transport that calls a handler, with no network.
type inProcess struct{ http.Handler }

func (t inProcess) RoundTrip(r *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	served := r.Clone(r.Context())
	if served.Body == nil {
		served.Body = http.NoBody
	}
	t.ServeHTTP(recorder, served)
	response := recorder.Result()
	response.Request = r
	return response, nil
}

func refuse(w http.ResponseWriter, status int, code, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	fmt.Fprintf(w, `{"errors":[{"code":%q,"message":%q}]}`, code, message)
}

// trickle keeps a pull alive: containerd gives up on a server that sends nothing at all.
func trickle(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Length", strconv.Itoa(slowLayerBytes))
	for range slowLayerBytes {
		if _, err := w.Write([]byte{0}); err != nil || http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-r.Context().Done():
			return
		case <-time.After(time.Second):
		}
	}
}
