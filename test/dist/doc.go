// Package dist tests what leaves the checkout: the archives, the series for
// upstream, the importable API and the node image. Run it with `make test-dist`.
package dist
