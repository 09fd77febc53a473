// Package series checks the commits for kubernetes/kubernetes as their reviewers would. Run it with `make test-series`.
package series
