// Command serve runs the test registry. Every node runs it on its own loopback address.
package main

import (
	"flag"
	"log"
	"net/http"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"github.com/podstartup/podstartup/test/registry"
)

func main() {
	listen := flag.String("listen", "127.0.0.1:5000", "the address to serve on")
	archive := flag.String("archive", "", "a `docker save` archive that holds busybox:1.36")
	cert := flag.String("tls", "", "a PEM file with a certificate and its key, to serve HTTPS with")
	flag.Parse()

	tag := name.MustParseReference("busybox:1.36").(name.Tag)
	busybox, err := tarball.ImageFromPath(*archive, &tag)
	if err != nil {
		log.Fatal(err)
	}
	handler, err := registry.New(busybox)
	if err != nil {
		log.Fatal(err)
	}
	if *cert != "" {
		log.Fatal(http.ListenAndServeTLS(*listen, *cert, *cert, handler))
	}
	log.Fatal(http.ListenAndServe(*listen, handler))
}
